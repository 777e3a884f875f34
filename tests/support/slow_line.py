"""A Line to a Room in this process. Nothing travels along it until a test says so."""

from collections import deque

import msgspec

from game.net.codes import Link
from game.net.guest.checks import checked
from game.net.guest.visit import Visit
from game.net.line import MOST_NEWS, News, Refused
from game.net.protocol import RefusalError, Request, State
from scenes.screens.network.opening import sit_down
from scenes.ui.translation import language
from tests.support.driver import Driver
from tests.support.rooms import Device


def over_the_wire(state: object) -> State:
    return checked(msgspec.json.decode(msgspec.json.encode(state), type=State))


class DeafLine:
    """It only notes what it is asked to send."""

    def __init__(self) -> None:
        self.news: deque[News] = deque(maxlen=MOST_NEWS)
        self.sent: list[Request] = []
        self.closed = False

    def send(self, request: Request) -> None:
        self.sent.append(request)

    def close(self) -> None:
        self.closed = True

    def visit(self, game: Driver) -> Visit:
        """Open the screen for the states that have come so far."""
        you = game.context.household.current_player
        visit = Visit(self, game.app.store, [Link("http://127.0.0.1:1/", "AAAAAA")], language, you)
        visit.poll()
        sit_down(game.context, visit)
        game.tick()
        return visit


class SlowLine(DeafLine):
    def __init__(self, device: Device) -> None:
        super().__init__()
        self.device = device
        self._refusals: list[Refused] = []
        self.download()

    def upload(self) -> None:
        """The host gets the requests."""
        sent, self.sent = self.sent, []
        for request in sent:
            if isinstance(result := self.device.ask(request).result, RefusalError):
                self._refusals.append(Refused(request, str(result)))

    def download(self) -> None:
        """The window gets the states, and then the refusals."""
        self.device.table.wait(0)
        self.news.extend([*map(over_the_wire, self.device.states), *self._refusals])
        self.device.states[:], self._refusals = [], []

    def exchange(self) -> None:
        self.upload()
        self.download()
