"""Just enough of a grid to run Islewatch's scripts."""

from .prim import Prim
from .region import Region

__all__ = ["Prim", "Region"]
