"""What a level is asked to be."""

from __future__ import annotations

from typing import NamedTuple


class Brief(NamedTuple):
    puzzle: str
    shape: tuple[int, int]  # a stage's includes its rim of void
    # A chamber's letters. For a stage: h and s for each heavy or soft switch with its wall or
    # bridge, x for a splitter, ^ for traps, and a digit for a block longer than 2.
    pieces: str
    # Ideas, with spaces between. "-fight" asks for one that tempts and ruins, and "run" for a chase
    # after the stone's last push.
    needs: str
    pars: tuple[int, int]
    wandering: float
    commitment: float = 0
