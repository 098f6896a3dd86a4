"""LSL's values, and turning a script's file into something that runs."""

import functools
import json
import re
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import lummao
from lummao import Key

SCRIPTS = Path(__file__).parents[2]
NULL_KEY = Key(str(uuid.UUID(int=0)))
#: Names that compile on only one of the two grids.
ONE_GRID_ONLY = re.compile(
    r"\b(AGENT_AUTOMATED|AGENT_LIST_EXCLUDENPC|HTTP_ACCEPT|HTTP_USER_AGENT|HTTP_EXTENDED_ERROR|os[A-Z]\w+)\b"
)

#: Stand-ins for LSL's functions, by name.
Builtins = dict[str, Callable[..., Any]]
#: The value of one of the variables at the top of a script.
Setting = str | int | list[str]


def new_key() -> Key:
    return Key(str(uuid.uuid4()))


def fill_in(script: str, settings: Mapping[str, Setting]) -> str:
    """The script's text with its settings changed, as its owner would type them."""
    source = (SCRIPTS / script).read_text()
    for name, value in settings.items():
        line = re.search(rf"^\w+ {name} = (.*);$", source, re.MULTILINE)
        if not line:
            raise KeyError(f"{script} has no setting {name}")
        source = source[: line.start(1)] + json.dumps(value, ensure_ascii=False) + source[line.end(1) :]
    return source


@functools.cache
def compile_script(source: str) -> Callable[[], Any]:
    """Gives a class, each instance of which is a freshly reset script."""
    if name := ONE_GRID_ONLY.search(re.sub(r"^\s*//.*", "", source, flags=re.MULTILINE)):
        raise SyntaxError(f"{name[0]} compiles on only one grid")
    return type(lummao.compile_script(source))
