"""What must hold of a table at rest."""

from collections import Counter

from tests.support.driver import Driver


def assert_table_shows_view(game: Driver) -> None:
    stage, view = game.table.stage, game.view
    assert stage.shown == view
    assert Counter(sprite.card for sprite in stage.hand if sprite.card) == Counter(view.hand)
    assert tuple(map(stage.count, range(len(stage.hands)))) == view.counts
    assert len(stage.hand) == view.counts[view.seat]
    assert tuple(sprite.card for sprite in stage.discards) == view.discards[-5:]
    assert not stage.loose
