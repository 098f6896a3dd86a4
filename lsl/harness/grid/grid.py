"""The two grids, and the rules in which they differ. One avatar owns every prim."""

import random
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable
from urllib.parse import urlsplit

from .clock import Clock
from .internet import Internet, loopback
from .throttles import Bucket, Latch, Throttle, Window


class Grid(ABC):
    """What all regions share: time, chance, the way out, and the mail."""

    shard: str
    mail_domain: str
    #: The most that llGetAgentList gives.
    list_limit: int | None
    has_npcs: bool
    #: llGetAgentInfo's bit for a registered bot.
    bot_flag: int
    #: Whether llGetRegionAgentCount is the past second's average.
    count_lags: bool
    #: How many 5xx answers in a minute throttle a script.
    error_limit: int | None
    owner_throttle: Throttle

    def __init__(self, internet: Internet = loopback, seed: int = 0) -> None:
        self.internet = internet
        self.clock = Clock()
        self.random = random.Random(seed)
        #: What the simulator has shouted, which anybody nearby can read.
        self.debug_channel: list[str] = []
        #: Takes the sender and the text of each mail, by address.
        self.mailboxes: dict[str, Callable[[str, str], None]] = {}

    def wait(self, seconds: float) -> None:
        """Lets virtual time pass, for every script."""
        self.clock.wait(seconds)

    def send_mail(self, sender: str, address: str, text: str) -> None:
        if address in self.mailboxes:
            self.clock.after(1, lambda: self.mailboxes[address](sender, text))

    @abstractmethod
    def new_object_throttle(self) -> Throttle: ...

    def refuses(self, url: str) -> bool:
        return False


class SecondLife(Grid):
    """Unlike the real one, it can reach loopback, where the tests' server is."""

    shard = "Production"
    mail_domain = "lsl.secondlife.com"
    list_limit = 100
    has_npcs = False
    bot_flag = 0x4000
    count_lags = True
    error_limit = 5

    def __init__(self, internet: Internet = loopback, seed: int = 0) -> None:
        super().__init__(internet, seed)
        self.owner_throttle = Latch(1000, seconds=20)

    def new_object_throttle(self) -> Throttle:
        return Latch(25, seconds=20)


class OpenSimulator(Grid):
    """With its default settings, except that mail is on."""

    shard = "OpenSim"
    mail_domain = "lsl.opensim.local"
    list_limit = None
    has_npcs = True
    bot_flag = 0
    count_lags = False
    error_limit = None

    def __init__(self, internet: Internet = loopback, seed: int = 0) -> None:
        super().__init__(internet, seed)
        self.owner_throttle = Bucket(5, per_second=25)
        #: OutboundDisallowForUserScriptsExcept: each is a host and a port.
        self.allowed_endpoints: set[str] = set()
        self._mail_limits: dict[str, Window] = defaultdict(lambda: Window(50, seconds=3600))

    def new_object_throttle(self) -> Throttle:
        return Bucket(3, per_second=1)

    def refuses(self, url: str) -> bool:
        parts = urlsplit(url)
        return parts.hostname in ("127.0.0.1", "localhost") and parts.netloc not in self.allowed_endpoints

    def send_mail(self, sender: str, address: str, text: str) -> None:
        if self._mail_limits[address].allows(self.clock.now):
            super().send_mail(sender, address, text)
