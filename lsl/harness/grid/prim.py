"""A prim that runs one script on its grid's clock."""

import asyncio
from typing import Any

from lummao import Key

from .http_in import HttpIn
from .http_out import HttpOut
from .lsl import Builtins, Setting, compile_script, fill_in, new_key
from .mailbox import Mailbox
from .region import MENTORS, Region

CHANGED_REGION_START = 0x400
STATUS_OK = 0
STATUS_NOT_FOUND = 1003
BOX_FACES = 6


class Reset(Exception):
    """Unwinds the script from llResetScript."""


class Prim:
    """A box with a script in it, which starts when the grid next waits."""

    def __init__(self, script: str, region: Region, **settings: Setting) -> None:
        self.region = region
        self.key = new_key()
        self.group = MENTORS
        self.attached = 0
        self.said: list[str] = []
        self.hover = ""
        self.media: dict[int, Any] = {}
        self.http_out = HttpOut(region, self.key, self.event)
        self.http_in = HttpIn(self.event)
        self.mail = Mailbox(region.grid, self.key, self.event, self._sleep)
        self._clock = region.grid.clock
        self._timer = object()
        self._running = False
        self._awake_at = 0.0
        self._new_script = compile_script(fill_in(script, settings))
        self._load()
        self._clock.after(0, self._run)

    def event(self, name: str, *arguments: Any) -> None:
        """Raises an event. It runs at once, unless the script is busy or asleep."""
        with self._clock.lock:
            # As on the grid, timer events do not pile up.
            if name != "timer" or all(queued[0] != "timer" for queued in self._script.event_queue):
                self._script.queue_event(name, arguments)
            self._run()

    def restart_region(self) -> None:
        self.http_in.urls.clear()
        self.event("changed", CHANGED_REGION_START)

    def builtins(self) -> Builtins:
        return {
            "llGetKey": lambda: self.key,
            "llGetUnixTime": lambda: int(self._clock.now),
            "llFrand": lambda limit: self.region.grid.random.random() * limit,
            "llGetAttached": lambda: self.attached,
            "llGetObjectDetails": lambda _key, _details: [self.group],
            "llSameGroup": self._same_group,
            "llOwnerSay": self.said.append,
            "llSetText": lambda text, _colour, _alpha: setattr(self, "hover", text),
            "llSetLinkMedia": self._set_media,
            "llSetTimerEvent": self._set_timer,
            "llResetScript": self._reset,
        }

    def _run(self) -> None:
        if self._running:
            return
        self._running = True
        while self._script.event_queue and self._clock.now >= self._awake_at:
            try:
                asyncio.run(self._script.execute_one())
            except Reset:
                self._load()
        self._running = False

    def _load(self) -> None:
        self._set_timer(0)
        self._script = self._new_script()
        for part in (self, self.region, self.http_out, self.http_in, self.mail):
            for name, function in part.builtins().items():
                self._script.builtin_funcs[name] = function

    def _same_group(self, key: Key) -> int:
        # As on the grid, "no group" matches "no group".
        return int(key in self.region.avatars and self.region.avatars[key].group == self.group)

    def _set_media(self, _link: int, face: int, rules: list[Any]) -> int:
        if face not in range(BOX_FACES):
            return STATUS_NOT_FOUND
        self.media.update(zip(rules[::2], rules[1::2], strict=True))
        return STATUS_OK

    def _set_timer(self, seconds: float) -> None:
        self._timer = timer = object()

        def tick() -> None:
            if self._timer is timer:
                self._clock.after(seconds, tick)
                self.event("timer")

        if seconds:
            self._clock.after(seconds, tick)

    def _sleep(self, seconds: float) -> None:
        """Holds back later events. The current one runs on."""
        self._awake_at = self._clock.now + seconds
        self._clock.after(seconds, self._run)

    def _reset(self) -> None:
        raise Reset
