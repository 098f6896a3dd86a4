"""A prim's mail."""

from collections.abc import Callable

from .region import Builtins

MAIL_LIMIT = 1000
HEADER = (
    "Object-Name: Collector! 1~2\nRegion: Mouse Point (259840, 230912)\nLocal-Position: (134, 174, 76)\n\n"
)


class Mailbox:
    def __init__(self, queue: Callable[..., None]) -> None:
        #: Address and body.
        self.sent: list[tuple[str, str]] = []
        self._inbox: list[tuple[str, str, str, str]] = []
        self._queue = queue

    def deliver(self, sender: str, body: str, sent_at: float) -> None:
        self._inbox.append((str(int(sent_at)), sender, "", (HEADER + body)[: MAIL_LIMIT - len(sender)]))

    def builtins(self) -> Builtins:
        return {"llGetNextEmail": self._next}

    def _next(self, _sender: str, _subject: str) -> None:
        if self._inbox:
            self._queue("email", *self._inbox.pop(0), len(self._inbox))
