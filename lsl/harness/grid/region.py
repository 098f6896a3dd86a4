"""A region: its clock and the avatars in it."""

import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from lummao import Key, Vector

NULL_KEY = Key(str(uuid.UUID(int=0)))
MENTORS = Key(str(uuid.UUID(int=1)))
AGENT_LIST_LIMIT = 100

Builtins = dict[str, Callable[..., Any]]


def new_key() -> Key:
    return Key(str(uuid.uuid4()))


@dataclass
class Region:
    name: str = "Help Island 217"
    now: float = field(default_factory=lambda: float(int(time.time())))
    #: Each avatar's active group.
    avatars: dict[Key, Key] = field(default_factory=dict)
    #: Stands in for the result of llGetAgentList.
    agent_list: list[Key | str] | None = None

    def arrive(self, residents: int = 0, mentors: int = 0) -> None:
        for group in [NULL_KEY] * residents + [MENTORS] * mentors:
            self.avatars[new_key()] = group

    def builtins(self) -> Builtins:
        return {
            "llGetUnixTime": lambda: int(self.now),
            "llGetRegionName": lambda: self.name,
            "llGetRegionAgentCount": lambda: len(self.avatars),
            "llGetAgentList": lambda _scope, _options: self.agent_list or [*self.avatars][:AGENT_LIST_LIMIT],
            "llGetAgentSize": lambda key: Vector((0.0, 0.0, 1.9 if key in self.avatars else 0.0)),
        }
