"""Just enough of Second Life and OpenSimulator to run Islewatch's scripts, with the awkward parts left in."""

from .grid import Grid, OpenSimulator, SecondLife
from .internet import Answer, Request
from .prim import Prim
from .region import Region

__all__ = ["Answer", "Grid", "OpenSimulator", "Prim", "Region", "Request", "SecondLife"]
