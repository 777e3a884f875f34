"""Chooses the card to explain: the one that the pointer or the focus rests on."""

from game.wording.card_notes import card_note, held_card_note
from scenes.table.motion.sprite import Sprite
from scenes.table.motion.stage import Stage
from scenes.ui.translation import language

#: Seconds for which the player has to stay on a card.
_DELAY = 0.5


class CardNote:
    """It explains a card that the player moved to, but not one that got the focus automatically."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._chosen: Sprite | None = None
        self._wait = 0.0

    @property
    def busy(self) -> bool:
        return self._wait > 0

    def went_to(self, sprite: Sprite | None) -> None:
        if sprite is not self._chosen:
            self._chosen, self._wait = sprite, _DELAY if sprite else 0

    def update(self, dt: float) -> None:
        self._wait = max(0, self._wait - dt)

    def text(self, indicated: Sprite | None) -> str:
        """`indicated` is the card that the pointer or the focus is on now."""
        if self.busy or not indicated or not indicated.card or indicated is not self._chosen:
            return ""
        view = self._stage.shown
        if indicated in self._stage.hand:
            return held_card_note(language(), view, indicated.card)
        return card_note(language(), indicated.card, view.rules, len(view.seats_in))
