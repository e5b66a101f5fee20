"""One record for each thing that a chamber can hold. Its name also names its brush and its art."""

from __future__ import annotations

from typing import NamedTuple

HORIZONTAL, VERTICAL = "LR", "UD"
WAIT = "W"


class Body(NamedTuple):
    """How a figure is built and moves, whatever its colour."""

    name: str
    step_seconds: float
    step_sound: str
    upright: bool = True
    victim: str = ""  # how it leaves the explorer, which names a picture


HUMAN = Body("human", 0.17, "step")
MUMMY = Body("mummy", 0.14, "shuffle", victim="wrapped")
SCORPION = Body("scorpion", 0.11, "skitter", upright=False, victim="stung")


class Piece(NamedTuple):
    letter: str
    name: str
    help: str


class Monster(NamedTuple):
    letter: str
    name: str
    help: str
    axes: tuple[str, str]  # in the order in which it tries them
    beats: tuple[int, ...]  # those of a turn in which it takes a step
    body: Body
    eyes: str = "white"  # their colour in the dark


EXPLORER = Piece("E", "explorer", "You. Take one step a turn, or wait. Then the monsters move.")
KEY = Piece("K", "key", "Whoever steps onto it opens or closes every gate.")
TRAP = Piece("T", "trap", "Deadly to you. Monsters cross it unharmed.")
GATE = Piece("G", "gate", "A wall while it is closed, for monsters too.")
STONE = Piece(
    "B", "stone", "Push it, and it tips. Monsters cannot pass it. Upright, it has weight."
)
SOCKET = Piece(
    "O", "socket", "A stone that stands here sinks. While it is empty, the stairs are shut."
)
STONE_HEIGHT = 2
STONE_LIMIT = 2
NEVER_ON_TRAPS = STONE.letter, SOCKET.letter

MONSTERS = (  # the strongest first
    Monster(
        "M",
        "white mummy",
        "Takes two steps towards you: sideways if it can, otherwise up or down.",
        axes=(HORIZONTAL, VERTICAL),
        beats=(2, 3),
        body=MUMMY,
    ),
    Monster(
        "R",
        "red mummy",
        "Takes two steps towards you: up or down if it can, otherwise sideways.",
        axes=(VERTICAL, HORIZONTAL),
        beats=(2, 3),
        body=MUMMY,
        eyes="red",
    ),
    Monster(
        "S",
        "white scorpion",
        "One step, sideways first. Where monsters meet, only one is left.",
        axes=(HORIZONTAL, VERTICAL),
        beats=(1,),
        body=SCORPION,
    ),
    Monster(
        "Z",
        "red scorpion",
        "One step, up or down first. Mummies beat scorpions; white beats red.",
        axes=(VERTICAL, HORIZONTAL),
        beats=(1,),
        body=SCORPION,
        eyes="red",
    ),
)
MONSTER_LETTERS = "".join(monster.letter for monster in MONSTERS)
BODIES = {EXPLORER.letter: HUMAN} | {monster.letter: monster.body for monster in MONSTERS}
FIGURE_LETTERS = "".join(BODIES)
# What can stand on a square, by letter.
PIECES: dict[str, Piece | Monster] = {
    piece.letter: piece for piece in (EXPLORER, *MONSTERS, KEY, TRAP, STONE, SOCKET)
}
