"""What must hold of a table at rest."""

from collections import Counter

from game.sight import face_down
from tests.support.driver import Driver


def assert_table_shows_view(game: Driver) -> None:
    stage, view = game.table.stage, game.view
    assert stage.shown == view
    assert Counter(view.hand) <= Counter(sprite.card for sprite in stage.hand)
    assert tuple(map(stage.count, range(len(stage.hands)))) == view.counts
    assert len(stage.hand) == view.counts[view.seat]
    assert tuple(sprite.card for sprite in stage.discards) == view.discards[-5:]
    assert not stage.loose
    assert stage.sky.night == view.night
    assert all(sprite.night == view.night for sprite in stage.sprites())
    for seat, sprites in enumerate(stage.hands):
        # The end of a round turns up hands that the View still hides.
        faces = view.hands[seat] if view.winner is None else [sprite.card for sprite in stage.held(seat)]
        backs = view.backs[seat] if view.backs else face_down(len(sprites))
        assert Counter((sprite.card, sprite.back) for sprite in sprites) == Counter(
            zip(faces, backs, strict=True)
        )
