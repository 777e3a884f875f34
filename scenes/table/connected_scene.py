"""What the player's table and the network's shared screen have in common."""

from game.host.updates import Update
from scenes.table.activity import Activity
from scenes.table.client import Client
from scenes.table.motion.playback import Playback
from scenes.table.motion.remarks import Remarks
from scenes.table.motion.stage import StageScene


class ConnectedScene(StageScene):
    """A scene whose Stage follows the Updates of a Connection, and whose Activity gives its title."""

    activity: Activity
    client: Client
    playback: Playback
    remarks: Remarks

    @property
    def title(self) -> str:
        return self.activity.title(self.client.latest)

    @property
    def summary(self) -> list[str]:
        return self.activity.introduction(self.client.latest)

    def rings(self) -> dict[int, float]:
        return self.client.rings_on(self.stage.shown)

    def show_update(self, update: Update) -> None:
        if update.skipped:
            if not self.playback.just_skipped:
                self.context.navigation.fade()
            self.playback.skip_to(update)
            self.remarks.pass_over(update.view.events)
        if update.events:
            self.playback.add(update.events, update.view)
        if update.reaction:
            self.remarks.react(*update.reaction)
