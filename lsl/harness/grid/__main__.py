"""`python -m grid SERVER REGION` runs a sensor. Each input line, `RESIDENTS MENTORS`, brings avatars."""

import sys

from . import Prim, Region

region = Region(sys.argv[2])
sensor = Prim("sensor.lsl", region, SERVER=sys.argv[1])
for line in sys.stdin:
    region.arrive(*map(int, line.split()))
    sensor.wait(10)
