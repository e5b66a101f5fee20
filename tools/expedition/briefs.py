"""What each level of the Expedition was asked to be."""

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


def _maze(size: int, pieces: str, needs: str, pars: tuple[int, int], wandering: float) -> Brief:
    return Brief("maze", (size, size), pieces, needs, pars, wandering)


def _stage(
    rows: int, columns: int, pieces: str, needs: str, pars: tuple[int, int], wandering: float
) -> Brief:
    return Brief("block", (rows, columns), pieces, needs, pars, wandering)


_CHAMBERS = [
    _maze(4, "M", "snare", (5, 7), 1.5),
    _maze(4, "M", "evict", (8, 11), 2.5),
    _maze(5, "R", "snare", (10, 14), 4),
    _maze(4, "M", "wait", (6, 9), 3),
    _maze(5, "S", "close-call", (10, 15), 6),
    _maze(5, "MT", "monster-trap", (11, 17), 6),
    _maze(6, "MR", "wait", (14, 20), 11),
    _maze(6, "MZ", "wait evict", (17, 24), 14),
    # Act 2
    _maze(4, "MM", "fight", (6, 9), 3),
    _maze(5, "MR", "fight", (11, 16), 8),
    _maze(6, "MS", "fight", (14, 20), 13),
    _maze(6, "RZT", "fight monster-trap", (15, 22), 14),
    _maze(5, "MS", "evict -fight", (10, 16), 8),
    _maze(6, "MRS", "fight", (17, 24), 18),
    _maze(6, "MR", "fight wait", (17, 24), 15),
    _maze(7, "MRZ", "fight wait", (22, 30), 24),
    # Act 3
    _maze(4, "MKG", "key", (7, 10), 3),
    _maze(5, "RKG", "key shield", (12, 18), 7),
    _maze(4, "MKG", "shut", (8, 13), 4),
    _maze(6, "MKG", "shut shield", (16, 24), 11),
    _maze(6, "RKG", "let-through", (16, 24), 11),
    _maze(6, "MSKG", "shut let-through", (18, 26), 18),
    _maze(6, "RZKGG", "shut wait", (20, 28), 20),
    _maze(7, "MRKGG", "shut fight", (24, 32), 26),
    # Act 4
    _maze(4, "MKG", "monster-key", (6, 10), 3.5),
    _maze(5, "RKGT", "monster-key monster-trap", (12, 18), 8),
    _maze(6, "MZKG", "monster-key", (16, 24), 16),
    _maze(6, "MKGG", "monster-key shut", (17, 25), 12),
    _maze(5, "MSKG", "monster-key wait", (12, 18), 11),
    _maze(6, "MRKG", "monster-key fight", (20, 28), 22),
    _maze(7, "RSKG", "monster-key let-through", (22, 30), 32),
    _maze(7, "MZKGG", "monster-key shut", (24, 34), 36),
    # Act 5
    _maze(7, "MRS", "fight close-call", (20, 28), 34),
    _maze(7, "MSKGT", "shut monster-trap", (22, 32), 36),
    _maze(6, "MZ", "wait -fight", (14, 22), 18),
    _maze(7, "RSZKG", "fight shield", (24, 32), 42),
    _maze(7, "MRKG", "shut wait", (24, 34), 42),
    _maze(7, "MSZT", "fight evict", (24, 34), 42),
    _maze(8, "MRSKG", "monster-key fight", (28, 38), 52),
    _maze(7, "MRZKG", "fight shut", (30, 42), 56),
]
_STAGES = [
    _stage(5, 8, "", "sidestep", (4, 6), 1),
    _stage(7, 9, "", "sidestep", (9, 13), 2.5),
    _stage(6, 9, "^", "thin-ice", (7, 11), 2),
    _stage(7, 8, "", "cross", (8, 12), 2.5),
    _stage(8, 10, "^", "cross thin-ice", (15, 21), 3.5),
    _stage(6, 10, "h", "open", (9, 13), 3),
    _stage(8, 11, "h^", "open thin-ice", (16, 22), 6),
    _stage(8, 11, "hh", "open cross", (20, 27), 10),
    # Act 2
    _stage(7, 10, "s", "perch", (9, 14), 4),
    _stage(8, 11, "hs", "tiptoe", (16, 22), 10),
    _stage(8, 11, "hs", "homecoming", (18, 25), 10),
    _stage(7, 10, "s", "shut", (10, 16), 4.5),
    _stage(8, 12, "hss", "shut", (20, 27), 14),
    _stage(8, 11, "sss", "double", (17, 24), 13),
    _stage(9, 12, "hhs", "shut tiptoe", (23, 30), 16),
    _stage(9, 12, "hss^", "shut cross", (26, 34), 18),
    # Act 3
    _stage(6, 10, "x", "split", (7, 11), 4),
    _stage(7, 11, "x", "split cross", (13, 19), 11),
    _stage(7, 11, "xs", "errand", (13, 19), 12),
    _stage(8, 11, "x^", "split thin-ice", (17, 24), 14),
    _stage(7, 11, "xh", "open -split", (14, 20), 10),
    _stage(8, 12, "xh", "split homecoming", (20, 28), 20),
    _stage(8, 12, "xss", "errand shut", (21, 29), 26),
    _stage(9, 12, "xhs", "errand tiptoe", (25, 33), 30),
    # Act 4
    _stage(8, 10, "3", "sidestep", (8, 12), 2.5),
    _stage(9, 11, "3^", "cross thin-ice", (15, 21), 4),
    _stage(9, 12, "3ss", "double", (15, 22), 10),
    _stage(10, 12, "4hs", "perch", (17, 24), 10),
    _stage(10, 13, "3hss", "shut", (22, 30), 16),
    _stage(10, 13, "5ss", "shut", (17, 25), 10),
    _stage(10, 13, "4hsss", "double tiptoe", (22, 30), 26),
    _stage(10, 13, "3hsss", "shut", (24, 32), 31),
    # Act 5
    _stage(9, 12, "xhs^", "errand thin-ice", (22, 30), 34),
    _stage(9, 12, "hhss", "shut homecoming", (22, 30), 24),
    _stage(8, 10, "sss", "double cross", (15, 21), 14),
    _stage(9, 12, "hsss", "shut perch", (22, 30), 30),
    _stage(9, 12, "hhss^", "tiptoe thin-ice", (22, 32), 32),
    _stage(9, 12, "xhs", "errand homecoming", (24, 34), 42),
    _stage(9, 13, "xhs", "split tiptoe", (26, 36), 46),
    _stage(9, 12, "xhs", "errand shut", (28, 42), 50),
]
_STONES = [
    _maze(5, "BO", "", (6, 9), 2),
    _maze(4, "BS", "cover", (6, 9), 3),
    _maze(5, "BOM", "cover", (7, 11), 4),
    _maze(5, "BOS", "cover", (10, 15), 8),
    _maze(5, "BOM", "crush", (7, 12), 4),
    _maze(5, "BOR", "cover", (11, 16), 8),
    _maze(5, "BOM", "crush cover", (12, 18), 10),
    _maze(4, "BM", "cover", (7, 12), 3),
    _maze(5, "BOM", "cover -crush", (12, 20), 10),
    _maze(5, "BOR", "cover run", (13, 20), 10),
    _maze(5, "BOZ", "cover -crush", (13, 20), 14),
    _maze(5, "BOS", "cover wait", (14, 22), 16),
    _maze(5, "BOMS", "cover crush", (14, 22), 14),
    _maze(5, "BMZ", "cover", (13, 22), 12),
    _maze(5, "BOMR", "cover fight", (14, 22), 12),
    _maze(6, "BOM", "cover", (18, 26), 20),
    _maze(5, "BOMKG", "stone-key", (12, 18), 8),
    _maze(5, "BORT", "stone-trap cover", (14, 22), 10),
    _maze(6, "BOMKG", "stone-key cover", (18, 28), 20),
    _maze(5, "BORKG", "monster-key cover", (16, 26), 14),
    _maze(6, "BOMZ", "crush cover", (22, 32), 30),
    _maze(5, "BOMST", "stone-trap cover", (18, 28), 18),
    _maze(6, "BOMRS", "crush fight cover", (20, 30), 26),
    _maze(6, "BOMS", "crush cover", (26, 38), 40),
    _maze(6, "BOMZKG", "stone-key crush cover", (24, 36), 32),
    _maze(5, "BOSKG", "stone-key cover", (14, 22), 12),
    _maze(5, "BOZT", "stone-trap cover", (15, 22), 12),
    _maze(5, "BOSZ", "cover", (16, 24), 14),
    _maze(5, "BOSZ", "cover -crush", (14, 22), 12),
    _maze(5, "BOS", "crush", (8, 13), 5),
    _maze(5, "BOZ", "cover run", (14, 20), 10),
    _maze(5, "BOMZ", "cover -crush", (14, 24), 12),
    _maze(5, "BOZKG", "monster-key cover", (16, 24), 14),
    _maze(5, "BOS", "cover", (7, 10), 4),
    _maze(5, "BOS", "cover -crush", (11, 17), 8),
    _maze(5, "BORS", "cover run", (16, 26), 14),
]
BRIEFS = {
    f"{name}-{number}": brief
    for name, briefs in (("maze", _CHAMBERS), ("block", _STAGES), ("stone", _STONES))
    for number, brief in enumerate(briefs, 1)
}
