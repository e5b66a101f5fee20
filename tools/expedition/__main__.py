"""Prints a candidate for each seed, as a level file."""

from __future__ import annotations

import argparse
import gc

from tombtumble.core.model import Level
from tools.expedition.briefs import Brief
from tools.expedition.search import Met, find


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.expedition", description=__doc__)
    parser.add_argument("puzzle", choices=("maze", "block"))
    parser.add_argument("pieces", help="see briefs.py")
    parser.add_argument("--shape", type=int, nargs=2, default=(5, 5))
    parser.add_argument("--needs", default="")
    parser.add_argument("--pars", type=int, nargs=2, default=(10, 20))
    parser.add_argument("--wandering", type=float, default=8)
    parser.add_argument("--commitment", type=float, default=0)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1])
    parser.add_argument("--steps", type=int, default=3000)
    options = parser.parse_args()
    options.shape, options.pars = tuple(options.shape), tuple(options.pars)
    brief = Brief(*(getattr(options, name) for name in Brief._fields))
    gc.set_threshold(20_000)
    for seed in options.seeds:
        met: Met = set()
        plan, cost = find(brief, seed, options.steps, met)
        words = f"cost {cost:.1f}, the best of {len(met)}"
        print(Level(plan, f"Seed {seed}", (words,)).text(), flush=True)


if __name__ == "__main__":
    main()
