"""llHTTPRequest: real requests to loopback, under the grid's throttles."""

import http.client
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from lummao import Key

from .region import NULL_KEY, Builtins, Region, new_key

HTTP_METHOD = 0
BODY_LIMIT = 2048
THROTTLE_SECONDS = 40


@dataclass
class Call:
    at: float
    url: str
    body: str
    #: None if the call was throttled, or never answered.
    status: int | None = None


class HttpOut:
    def __init__(self, region: Region, prim: Key, queue: Callable[..., None]) -> None:
        self.calls: list[Call] = []
        #: Given in place of the server's next answers. None never answers.
        self.answers: list[tuple[int, str] | None] = []
        self._throttled_until = -math.inf
        self._region = region
        self._prim = prim
        self._queue = queue

    def throttle(self) -> None:
        self._throttled_until = self._region.now + THROTTLE_SECONDS

    def builtins(self) -> Builtins:
        return {"llHTTPRequest": self._request}

    def _request(self, url: str, options: list[Any], body: str) -> Key:
        call = Call(self._region.now, url, body)
        self.calls.append(call)
        if self._is_throttled():
            self.throttle()
            return NULL_KEY
        request = new_key()
        method = dict(zip(options[::2], options[1::2], strict=True)).get(HTTP_METHOD, "GET")
        answer = self.answers.pop(0) if self.answers else self._send(method, url, body)
        if answer:
            call.status, text = answer
            self._queue("http_response", request, call.status, [], text)
        return request

    def _is_throttled(self) -> bool:
        """The stricter rule of the two grids: a burst of 3 and then 1 a second, or five 5xx a minute."""
        now = self._region.now
        burst = sum(now - call.at < 1 for call in self.calls)
        errors = sum(now - call.at < 60 and (call.status or 0) >= 500 for call in self.calls)
        return now < self._throttled_until or burst > 3 or errors >= 5

    def _send(self, method: str, url: str, body: str) -> tuple[int, str]:
        parts = urlsplit(url)
        if parts.hostname != "127.0.0.1":
            raise ValueError(f"tests call loopback only, not {url}")
        headers = {
            "Content-Type": "text/plain; charset=utf-8",
            "X-SecondLife-Object-Name": "Sensor",
            "X-SecondLife-Object-Key": str(self._prim),
            "X-SecondLife-Region": f"{self._region.name} (261888, 268800)",
            "X-SecondLife-Local-Position": "(143.000000, 153.000000, 22.594490)",
        }
        connection = http.client.HTTPConnection(parts.netloc, timeout=60)
        try:
            connection.request(method, url.partition(parts.netloc)[2], body.encode(), headers)
            reply = connection.getresponse()
            if not reply.getheader("Content-Type", "").startswith("text/"):
                return 415, "Unsupported or unknown Content-Type."
            return reply.status, reply.read(BODY_LIMIT).decode(errors="ignore")
        except OSError:
            return 502, "Bad Gateway"
        finally:
            connection.close()
