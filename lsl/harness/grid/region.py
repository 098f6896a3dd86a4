"""A region, and the avatars in it."""

import itertools
import math
import uuid
from dataclasses import dataclass, field

from lummao import Key, Vector

from .grid import Grid
from .lsl import NULL_KEY, Builtins, new_key

MENTORS = Key(str(uuid.UUID(int=1)))
AGENT_LIST_REGION = 4
AGENT_LIST_EXCLUDENPC = 0x4000000
AGENT_ATTACHMENTS = 0x2

# The server tells sensors apart by their regions' corners, so no two regions share one.
_corners = ((x, 268800) for x in itertools.count(261888, step=256))


@dataclass
class Avatar:
    name: str = "Visitor Resident"
    #: The active group.
    group: Key = NULL_KEY
    is_registered_bot: bool = False
    is_npc: bool = False
    key: Key = field(default_factory=new_key)


class Region:
    """Answers a script's questions about who is here, as unreliably as its grid does."""

    def __init__(self, grid: Grid, name: str = "Help Island 217") -> None:
        self.grid = grid
        self.name = name
        self.corner = next(_corners)
        #: In the order of llGetAgentList.
        self.avatars: dict[Key, Avatar] = {}
        #: How many NULL_KEYs llGetAgentList starts with.
        self.null_keys = 0
        #: Given by llGetAgentList in place of the avatars.
        self.list_error: str | None = None
        #: When each avatar arrived and left.
        self._stays: dict[Key, tuple[float, float]] = {}

    def add(self, avatar: Avatar) -> Avatar:
        if avatar.is_npc and not self.grid.has_npcs:
            raise ValueError("this grid has no NPCs")
        with self.grid.clock.lock:
            self.avatars[avatar.key] = avatar
            self._stays[avatar.key] = (self.grid.clock.now, math.inf)
        return avatar

    def arrive(self, residents: int = 0, mentors: int = 0, bots: int = 0) -> list[Avatar]:
        """Bots are of the kind that the grid can tell: NPCs, or registered ones."""
        npc = self.grid.has_npcs
        arrivals = [Avatar() for _ in range(residents)]
        arrivals += [Avatar(group=MENTORS) for _ in range(mentors)]
        arrivals += [Avatar(is_npc=npc, is_registered_bot=not npc) for _ in range(bots)]
        return [self.add(avatar) for avatar in arrivals]

    def leave(self, avatar: Avatar) -> None:
        with self.grid.clock.lock:
            del self.avatars[avatar.key]
            self._stays[avatar.key] = (self._stays[avatar.key][0], self.grid.clock.now)

    def builtins(self) -> Builtins:
        return {
            "llGetRegionName": lambda: self.name,
            "llGetRegionAgentCount": self._count,
            "llGetAgentList": self._list,
            "llGetAgentInfo": self._info,
            "llGetAgentSize": lambda key: Vector((0.0, 0.0, 1.9 if key in self.avatars else 0.0)),
            "llKey2Name": lambda key: self.avatars[key].name if key in self.avatars else "",
        }

    def _count(self) -> int:
        if not self.grid.count_lags:
            return len(self.avatars)
        now = self.grid.clock.now
        return round(sum(max(0, min(left, now) - max(came, now - 1)) for came, left in self._stays.values()))

    def _list(self, scope: int, _options: list[object]) -> list[Key | str]:
        if self.list_error:
            return [self.list_error]
        if scope == AGENT_LIST_REGION:
            keys = list(self.avatars)
        elif scope == AGENT_LIST_REGION | AGENT_LIST_EXCLUDENPC and self.grid.has_npcs:
            keys = [avatar.key for avatar in self.avatars.values() if not avatar.is_npc]
        else:
            return ["INVALID_SCOPE"]
        return ([NULL_KEY] * self.null_keys + keys)[: self.grid.list_limit]

    def _info(self, key: Key) -> int:
        if key not in self.avatars:
            return 0
        return AGENT_ATTACHMENTS | (self.grid.bot_flag if self.avatars[key].is_registered_bot else 0)
