"""The ways in which grids limit how often something may happen."""

import math
from collections import deque
from typing import Protocol


class Throttle(Protocol):
    def allows(self, now: float) -> bool:
        """Counts one attempt, and says whether it may go ahead."""


class Window:
    """At most `limit` in any `seconds`."""

    def __init__(self, limit: int, seconds: float) -> None:
        self._seconds = seconds
        self._recent = deque([-math.inf] * limit, maxlen=limit)

    def allows(self, now: float) -> bool:
        if now - self._recent[0] < self._seconds:
            return False
        self._recent.append(now)
        return True


class Latch:
    """Second Life's: once over the limit, it stays shut until there have been 40 s without an attempt."""

    SILENCE_SECONDS = 40

    def __init__(self, limit: int, seconds: float) -> None:
        self._window = Window(limit, seconds)
        self._shut_until = -math.inf

    def allows(self, now: float) -> bool:
        if now >= self._shut_until and self._window.allows(now):
            return True
        self._shut_until = now + self.SILENCE_SECONDS
        return False


class Bucket:
    """OpenSimulator's: a burst, then a steady rate."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = 0.0
        self._filled_at = -math.inf

    def allows(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._filled_at) * self._per_second)
        self._filled_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
