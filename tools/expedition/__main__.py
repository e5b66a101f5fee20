"""Prints a candidate for each BRIEF:SEED:STEPS, such as maze-12:1:4000, as a level file."""

from __future__ import annotations

import gc
import sys

from tombtumble.core.model import Level
from tools.expedition.briefs import BRIEFS
from tools.expedition.search import Met, find


def main(orders: list[str]) -> None:
    gc.set_threshold(20_000)
    for order in orders:
        name, seed, steps = order.split(":")
        met: Met = set()
        plan, cost = find(BRIEFS[name], int(seed), int(steps), met)
        print(Level(plan, order, (f"cost {cost:.1f}, the best of {len(met)}",)).text(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
