"""A Transport to a Room in this process. Nothing travels along it until a test says so."""

from collections import deque
from collections.abc import Iterable

import msgspec

from game.net.codes import Link
from game.net.guest.checks import checked, made_whole
from game.net.guest.client import NetworkClient
from game.net.protocol import RefusalError, Request, State
from game.net.transport import MOST_NEWS, News, Refused
from scenes.screens.network.opening import sit_down
from scenes.ui.translation import language
from tests.support.driver import Driver
from tests.support.rooms import Guest


def over_the_wire(state: object, before: State | None = None) -> State:
    """Return a state as a guest's transport passes it on. `before` is the last one that it passed on."""
    return made_whole(checked(msgspec.json.decode(msgspec.json.encode(state), type=State)), before)


def streamed(states: Iterable[object], before: State | None = None) -> list[State]:
    return [before := over_the_wire(state, before) for state in states]


class DeafTransport:
    """It only notes what it is asked to send."""

    def __init__(self) -> None:
        self.news: deque[News] = deque(maxlen=MOST_NEWS)
        self.sent: list[Request] = []
        self.links = [Link("http://127.0.0.1:1/", "AAAAAA")]
        self.closed = self.for_good = False

    def send(self, request: Request) -> None:
        self.sent.append(request)

    def close(self, for_good: bool = False) -> None:
        self.closed, self.for_good = True, for_good

    def client(self, game: Driver) -> NetworkClient:
        """Open the screen for the states that have come so far."""
        you = game.context.household.current_player
        client = NetworkClient(self, game.app.store, language, you)
        client.poll()
        sit_down(game.context, client)
        game.tick()
        return client


class SlowTransport(DeafTransport):
    def __init__(self, device: Guest) -> None:
        super().__init__()
        self.device = device
        self._latest: State | None = None
        device.states.clear()
        device.listen()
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
        self.device.room.wait(0)
        states = streamed(self.device.states, self._latest)
        self._latest = states[-1] if states else self._latest
        self.news.extend([*states, *self._refusals])
        self.device.states[:], self._refusals = [], []

    def exchange(self) -> None:
        self.upload()
        self.download()
