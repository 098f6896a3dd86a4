"""`python -m grid SERVER REGION` runs a sensor. Each input line, `RESIDENTS MENTORS BOTS`, brings avatars."""

import sys

from . import Prim, Region, SecondLife

grid = SecondLife()
region = Region(grid, sys.argv[2])
Prim("sensor.lsl", region, SERVER=sys.argv[1])
for line in sys.stdin:
    residents, mentors, bots = map(int, line.split())
    region.arrive(residents=residents, mentors=mentors, bots=bots)
    grid.wait(20)
