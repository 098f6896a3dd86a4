"""A prim that runs one script on its region's clock."""

import asyncio
import math
import re
import threading
from pathlib import Path
from typing import Any

import lummao

from .http_in import HttpIn
from .http_out import HttpOut
from .mailbox import Mailbox
from .region import MENTORS, Builtins, Region, new_key

SCRIPTS = Path(__file__).parents[2]
CHANGED_REGION_START = 0x400
EMAIL_SLEEP_SECONDS = 20


class Reset(Exception):
    """Unwinds the script from llResetScript."""


class Prim:
    """Fills in the script's settings, as its owner would. It starts on the first `wait`."""

    def __init__(self, script: str, region: Region, **settings: str) -> None:
        self.region = region
        self.key = new_key()
        self.group = MENTORS
        self.attached = 0
        self.said: list[str] = []
        self.hover = ""
        self.media: dict[int, Any] = {}
        self.http_out = HttpOut(region, self.key, self._queue)
        self.http_in = HttpIn(self._queue, self.event)
        self.mail = Mailbox(self._queue)
        self._timer_seconds = 0.0
        self._timer_due = math.inf
        # The server's requests arrive on other threads.
        self._running = threading.Lock()
        self._source = (SCRIPTS / script).read_text()
        for name, value in settings.items():
            self._source, found = re.subn(f'string {name} = "";', f'string {name} = "{value}";', self._source)
            if not found:
                raise KeyError(f"{script} has no setting {name}")
        self._load()

    def wait(self, seconds: float) -> None:
        """Lets virtual time pass."""
        end = self.region.now + seconds
        self._run()
        while self._timer_due <= end:
            self.region.now = max(self.region.now, self._timer_due)
            self._timer_due = self.region.now + self._timer_seconds
            self.event("timer")
        self.region.now = max(self.region.now, end)

    def event(self, name: str, *arguments: Any) -> None:
        self._run((name, arguments))

    def restart_region(self) -> None:
        self.http_in.urls.clear()
        self.event("changed", CHANGED_REGION_START)

    def _queue(self, name: str, *arguments: Any) -> None:
        self._script.queue_event(name, arguments)

    def _run(self, *events: tuple[str, tuple[Any, ...]]) -> None:
        with self._running:
            for name, arguments in events:
                self._queue(name, *arguments)
            while self._script.event_queue:
                try:
                    asyncio.run(self._script.execute())
                except Reset:
                    self._load()

    def _load(self) -> None:
        self._set_timer(0)
        self._script = lummao.compile_script(self._source)
        for part in (self, self.region, self.http_out, self.http_in, self.mail):
            for name, function in part.builtins().items():
                self._script.builtin_funcs[name] = function

    def builtins(self) -> Builtins:
        return {
            "llGetKey": lambda: self.key,
            "llGetAttached": lambda: self.attached,
            "llGetObjectDetails": lambda _key, _details: [self.group],
            # As on the grid, "no group" matches "no group".
            "llSameGroup": lambda key: int(self.region.avatars.get(key) == self.group),
            "llOwnerSay": self.said.append,
            "llSetText": lambda text, _colour, _alpha: setattr(self, "hover", text),
            "llSetLinkMedia": self._set_media,
            "llSetTimerEvent": self._set_timer,
            "llEmail": self._email,
            "llResetScript": self._reset,
        }

    def _set_media(self, _link: int, _face: int, rules: list[Any]) -> int:
        self.media.update(zip(rules[::2], rules[1::2], strict=True))
        return 0

    def _set_timer(self, seconds: float) -> None:
        self._timer_seconds = seconds
        self._timer_due = self.region.now + seconds if seconds else math.inf

    def _email(self, address: str, _subject: str, body: str) -> None:
        self.mail.sent.append((address, body))
        self.region.now += EMAIL_SLEEP_SECONDS

    def _reset(self) -> None:
        raise Reset
