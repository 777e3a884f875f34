"""What the pointer or the focus is on."""

from scenes.table.input.other_hands import plate_under, plate_with_focus, seat_under, seat_with_focus
from scenes.table.input.pointer import CardPointer
from scenes.table.input.widgets import card_with
from scenes.table.layout import contains
from scenes.table.motion.playback import Playback
from scenes.table.motion.sprite import Sprite
from scenes.ui.scene import Scene


class Indicated:
    def __init__(self, scene: Scene, playback: Playback, pointer: CardPointer) -> None:
        """`scene` has the focus and the pointer's place."""
        self._scene = scene
        self._playback, self._stage = playback, playback.stage
        self._pointer = pointer

    @property
    def pointing(self) -> bool:
        return self._scene.context.devices.pointing

    def focused_card(self) -> Sprite | None:
        return None if self.pointing else card_with(self._stage, self._scene.focus)

    def card(self) -> Sprite | None:
        """A card in the hand, or the one on top of the discards."""
        stage, scene = self._stage, self._scene
        if self._pointer.grip or self._playback.dealing:
            return None
        if contains(stage.layout.discard, scene.pointer) if self.pointing else scene.focus == "top":
            return stage.discards[-1] if stage.discards else None
        sprite = stage.raised if self.pointing else self.focused_card()
        return sprite if sprite in stage.hand else None

    def seat(self) -> int | None:
        """A seat whose cards can be read."""
        stage, scene = self._stage, self._scene
        if self._pointer.grip:
            return None
        return seat_under(stage, scene.pointer) if self.pointing else seat_with_focus(stage, scene.focus)

    def plate(self) -> int | None:
        """A seat, by its name plate."""
        stage, scene = self._stage, self._scene
        if self._pointer.grip:
            return None
        return plate_under(stage, scene.pointer) if self.pointing else plate_with_focus(stage, scene.focus)
