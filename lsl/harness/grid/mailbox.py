"""A prim's mail."""

from collections.abc import Callable

from lummao import Key

from .grid import Grid
from .lsl import Builtins

MAIL_LIMIT = 1000
EMAIL_SLEEP_SECONDS = 20
HEADER = (
    "Object-Name: Collector! 1~2\nRegion: Mouse Point (259840, 230912)\nLocal-Position: (134, 174, 76)\n\n"
)


class Mailbox:
    """Holds mail until the script asks for it."""

    def __init__(
        self, grid: Grid, prim: Key, event: Callable[..., None], sleep: Callable[[float], None]
    ) -> None:
        self.address = f"{prim}@{grid.mail_domain}"
        #: The time, address and text of each mail, whether or not it arrived.
        self.sent: list[tuple[float, str, str]] = []
        self._inbox: list[tuple[str, str, str, str]] = []
        self._grid = grid
        self._event = event
        self._sleep = sleep
        grid.mailboxes[self.address] = self.deliver

    def deliver(self, sender: str, text: str, age: float = 0) -> None:
        sent_at = int(self._grid.clock.now - age)
        self._inbox.append((str(sent_at), sender, "", (HEADER + text)[: MAIL_LIMIT - len(sender)]))

    def builtins(self) -> Builtins:
        return {"llEmail": self._send, "llGetNextEmail": self._next}

    def _send(self, address: str, _subject: str, text: str) -> None:
        self.sent.append((self._grid.clock.now, address, text))
        self._grid.send_mail(self.address, address, text)
        self._sleep(EMAIL_SLEEP_SECONDS)

    def _next(self, _sender: str, _subject: str) -> None:
        if self._inbox:
            self._event("email", *self._inbox.pop(0), len(self._inbox))
