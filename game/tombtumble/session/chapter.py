"""What `levels/campaign.toml` says of an act of the Expedition, or of a chapter of the archive."""

from __future__ import annotations

from typing import NamedTuple


class Chapter(NamedTuple):
    is_act: bool
    number: int  # from 0, among the acts or in the archive
    name: str
    puzzle: str
    file: str
    treasure: str  # an act's is its seal
    prize: str
    pars: list[int]
    place: str
    journal: str = ""
    afterword: str = ""  # the journal's line when its seal is won
