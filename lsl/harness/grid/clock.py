"""Virtual time, shared by everything on a grid."""

import heapq
import itertools
import threading
import time
from collections.abc import Callable


class Clock:
    """Runs what is due, in order, as fast as it can."""

    def __init__(self) -> None:
        self.now = float(int(time.time()))
        #: Held while a script runs, since the server's requests arrive on other threads.
        self.lock = threading.RLock()
        self._due: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._due, (self.now + seconds, next(self._order), action))

    def wait(self, seconds: float) -> None:
        with self.lock:
            end = self.now + seconds
            while self._due and self._due[0][0] <= end:
                self.now, _, action = heapq.heappop(self._due)
                action()
            self.now = end
