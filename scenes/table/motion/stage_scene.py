"""What every screen with a Stage shares."""

from game.rules import DeckName
from scenes.table.motion.stage import Stage
from scenes.ui.canvas import Sky
from scenes.ui.scene import Scene


class StageScene(Scene):
    """The cloth, the music and the pictures that are made ahead all follow its Stage."""

    mirrors = False
    stage: Stage

    @property
    def sky(self) -> Sky:
        return self.stage.sky

    @property
    def deck_in_use(self) -> DeckName:
        return self.stage.shown.rules.deck
