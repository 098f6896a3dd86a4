"""llHTTPRequest, under the grid's throttles and filter."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from lummao import Key

from .internet import Answer, Request
from .lsl import NULL_KEY, Builtins, new_key
from .region import Region

HTTP_METHOD = 0
BODY_LIMIT = 2048


@dataclass
class Call:
    """One use of llHTTPRequest."""

    at: float
    url: str
    body: str
    throttled: bool = False
    answer: Answer | None = None


class HttpOut:
    """One prim's requests."""

    def __init__(self, region: Region, prim: Key, event: Callable[..., None]) -> None:
        self.calls: list[Call] = []
        self._grid = region.grid
        self._region = region
        self._prim = prim
        self._event = event
        self._throttle = self._grid.new_object_throttle()
        self._error_times: list[float] = []

    def flood(self) -> None:
        """Another script in the prim sends requests until the grid throttles it."""
        while self._throttle.allows(self._grid.clock.now):
            pass

    def builtins(self) -> Builtins:
        return {"llHTTPRequest": self._request}

    def _request(self, url: str, options: list[Any], body: str) -> Key:
        if re.search(r"[^!-~]", url):
            raise ValueError(f"a run-time error stops the script: {url!r} is not a valid URL")
        call = Call(self._grid.clock.now, url, body, throttled=not self._is_allowed())
        self.calls.append(call)
        if call.throttled:
            return NULL_KEY
        if self._grid.refuses(url):
            self._grid.debug_channel.append(f"llHttpRequest: {url} is refused")
            return Key("")

        request = new_key()
        method = dict(zip(options[::2], options[1::2], strict=True)).get(HTTP_METHOD, "GET")
        call.answer = answer = self._grid.internet(Request(method, url, self._headers(), body))
        if answer:
            self._grid.clock.after(answer.seconds, lambda: self._deliver(request, answer))
        return request

    def _deliver(self, request: Key, answer: Answer) -> None:
        if answer.status >= 500:
            self._error_times.append(self._grid.clock.now)
        body = answer.body.encode()[:BODY_LIMIT].decode(errors="ignore")
        self._event("http_response", request, answer.status, [], body)

    def _is_allowed(self) -> bool:
        now, limit = self._grid.clock.now, self._grid.error_limit
        if limit and sum(now - at < 60 for at in self._error_times) >= limit:
            return False
        return self._throttle.allows(now) and self._grid.owner_throttle.allows(now)

    def _headers(self) -> dict[str, str]:
        x, y = self._region.corner
        return {
            "Content-Type": "text/plain; charset=utf-8",
            "X-SecondLife-Shard": self._grid.shard,
            "X-SecondLife-Object-Name": "Sensor",
            "X-SecondLife-Object-Key": str(self._prim),
            "X-SecondLife-Region": f"{self._region.name} ({x}, {y})",
            "X-SecondLife-Local-Position": "(143.000000, 153.000000, 22.594490)",
        }
