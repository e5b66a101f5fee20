"""The rules of the mummy maze, as docs/rules.md gives them. tables.py makes them fast."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from tombtumble.core.model import LOST, WON, Outcome, Square, Turn, beside
from tombtumble.core.solid import Solid, tip
from tombtumble.puzzles.maze.pieces import (
    EXPLORER,
    KEY,
    MONSTER_LETTERS,
    MONSTERS,
    STONE_HEIGHT,
    WAIT,
    Monster,
)

Rank = int  # a monster's place in MONSTERS
Where = TypeVar("Where", Square, int)  # the tables number the squares


class Chamber(Protocol):
    """What the rules read from a level."""

    @property
    def traps(self) -> frozenset[Square]: ...

    @property
    def exit(self) -> tuple[Square, str] | None: ...

    @property
    def stones(self) -> tuple[Solid, ...]: ...

    @property
    def sockets(self) -> tuple[Square, ...]: ...

    def find(self, pieces: str) -> list[Square]: ...

    def piece(self, square: Square) -> str: ...

    def open_ways(self, gates_open: bool) -> list[list[str]]: ...


class MazePosition(NamedTuple):
    explorer: Square
    gates_open: bool
    monsters: tuple[tuple[Square, Rank], ...]  # in reading order
    stones: tuple[Solid, ...] = ()  # likewise; one that has sunk is gone
    sockets: tuple[Square, ...] = ()  # those that are empty


class Figure(NamedTuple):
    """The explorer or a monster, during one beat."""

    piece: str
    start: Square
    end: Square
    survives: bool = True  # False for a monster that is crushed, or loses a fight, in the beat
    barred: str = ""  # the ways that it tried first, and found shut


class Obstacle(NamedTuple):
    """What refuses a push: the wall, gate or border on a square's side, or else what is on it."""

    square: Square
    side: str = ""
    is_stone: bool = False

    @property
    def cause(self) -> str:
        if self.is_stone:
            return "One stone never moves the other."
        return f"{'A wall, a gate or the border' if self.side else 'A monster'} stops the stone."


class Push(NamedTuple):
    start: Solid
    end: Solid  # where it lands, or would have
    obstacle: Obstacle | None = None

    @property
    def rests(self) -> Solid:
        return self.start if self.obstacle else self.end

    @property
    def weighs_on(self) -> Square | None:
        """Only the upright stone has weight."""
        return self.end.squares()[0] if self.end.upright and not self.obstacle else None


class MazeBeat(NamedTuple):
    movers: str  # the pieces whose beat it is
    figures: tuple[Figure, ...]  # all of them, the explorer first
    gates_were_open: bool
    gates_open: bool
    stones: tuple[Solid, ...] = ()  # after the beat
    sockets: tuple[Square, ...] = ()  # still empty after it
    push: Push | None = None

    @property
    def sinks(self) -> bool:
        return bool(self.push and self.push.weighs_on and self.push.end not in self.stones)

    @property
    def player(self) -> list[Square]:
        return [self.figures[0].end]


def ways_closer(monster: Monster, square: Square, explorer: Square) -> str:
    """The steps that would bring a monster closer to the explorer, its first axis first."""
    down, right = explorer[0] - square[0], explorer[1] - square[1]
    closer = {"U": down < 0, "D": down > 0, "L": right < 0, "R": right > 0}
    return "".join(way for axis in monster.axes for way in axis if closer[way])


def chase(ways: str, open_ways: str) -> str:
    """A monster takes the first of its ways that is open. Otherwise it stays."""
    return next((way for way in ways if way in open_ways), WAIT)


def standing_on(square: Square) -> Solid:
    return Solid(*square, height=STONE_HEIGHT)


def squares_under(stones: Iterable[Solid]) -> list[Square]:
    return [square for stone in stones for square in stone.squares()]


def clear_of(under: list[Square], square: Square, ways: str) -> str:
    """To a monster, a square under a stone is behind a wall."""
    return "".join(way for way in ways if beside(square, way) not in under) if under else ways


def fight(monsters: Iterable[tuple[Where, Rank]]) -> tuple[tuple[Where, Rank], ...]:
    """Of the monsters that share a square, only the strongest remains."""
    strongest: dict[Where, Rank] = {}
    for square, rank in sorted(monsters):
        strongest.setdefault(square, rank)
    return tuple(strongest.items())


class MazeRules:
    survivors = staticmethod(fight)

    def __init__(self, chamber: Chamber) -> None:
        assert chamber.exit is not None
        self.exit = chamber.exit[0]
        self.traps = chamber.traps
        self.keys = frozenset(chamber.find(KEY.letter))
        self.ways = [chamber.open_ways(gates_open) for gates_open in (False, True)]
        monsters = tuple(
            (square, MONSTER_LETTERS.index(chamber.piece(square)))
            for square in chamber.find(MONSTER_LETTERS)
        )
        explorer = chamber.find(EXPLORER.letter)[0]
        self.start = MazePosition(explorer, False, monsters, chamber.stones, chamber.sockets)
        # Who steps in each beat. A beat in which none of this chamber's monsters steps is left out.
        self.beats = [
            "".join(monster.letter for monster in MONSTERS if beat in monster.beats)
            for beat in sorted({beat for _, rank in monsters for beat in MONSTERS[rank].beats})
        ]

    def play(self, position: MazePosition, move: str) -> Turn:
        # 1. The explorer steps, pushes a stone or waits.
        beat = self.first_beat(position, move)
        beats, explorer = [beat], beat.figures[0]
        if explorer.barred:
            obstacle = beat.push and beat.push.obstacle
            return Turn(
                move, position, Outcome.REFUSED, (beat,), obstacle.cause if obstacle else ""
            )
        if cause := self.fall(beat):
            return Turn(move, LOST, Outcome.LOST, (beat,), cause)
        monsters = zip(position.monsters, beat.figures[1:], strict=True)
        spared = tuple(monster for monster, figure in monsters if figure.survives)
        position = MazePosition(explorer.end, beat.gates_open, spared, beat.stones, beat.sockets)

        # 2. The beats follow, unless a monster is on the explorer's square.
        for movers in self.beats:
            left = any(MONSTER_LETTERS[rank] in movers for _, rank in position.monsters)
            if left and not _catcher(position):
                beat, position = self.monsters_beat(position, movers)
                beats.append(beat)
        if catcher := _catcher(position):
            return Turn(move, LOST, Outcome.LOST, tuple(beats), f"A {catcher} caught you.")

        # 3. On the exit square, the level is won, unless a socket is empty.
        return self._ending(move, position, beats)

    def at_rest(self, position: MazePosition) -> Turn:
        """A position with nothing moving. A level that starts on the exit square is won."""
        beat = self._explorers_beat(position, position.explorer)
        return self._ending("", position, [beat._replace(movers="")])

    def first_beat(self, position: MazePosition, move: str) -> MazeBeat:
        start, end = position.explorer, beside(position.explorer, move)
        if move != WAIT and move not in self._open_ways(start, position.gates_open):
            return self._explorers_beat(position, start, barred=move)
        stone = next((each for each in position.stones if end in each.squares()), None)
        if not stone:
            return self._explorers_beat(position, end)

        # A step into a square under a stone pushes it.
        push = self._push(position, stone, move)
        if push.obstacle:
            return self._explorers_beat(position, start, barred=move)._replace(push=push)

        # Coming to stand, it destroys a monster, turns a key, or sinks into an empty socket.
        beat, square = self._explorers_beat(position, end), push.weighs_on
        stones = [each for each in position.stones if each != stone]
        stones += [] if square in position.sockets else [push.end]
        return beat._replace(
            figures=tuple(each._replace(survives=each.end != square) for each in beat.figures),
            gates_open=beat.gates_open ^ (square in self.keys),
            stones=tuple(sorted(stones)),
            sockets=tuple(each for each in position.sockets if each != square),
            push=push,
        )

    def fall(self, beat: MazeBeat) -> str:
        """Why the first beat loses the level, if a trap takes the stone or the explorer."""
        explorer = beat.figures[0]
        if beat.push and beat.push.weighs_on in self.traps:
            return "The stone fell through a trap."
        stepped = explorer.end != explorer.start
        return "You stepped on a trap." if stepped and explorer.end in self.traps else ""

    def _push(self, position: MazePosition, start: Solid, move: str) -> Push:
        """A stone tips as the rolling block does, unless something is in its way."""
        end = tip(start, move)
        under = end.squares()
        # No part of it passes through a wall, a closed gate or the border.
        for square in start.squares():
            if move not in self._open_ways(square, position.gates_open):
                return Push(start, end, Obstacle(square, move))
        if not end.upright:
            # It does not lie across a wall, the border or any gate, nor on a monster.
            near, along = under[0], "D" if end.rows > 1 else "R"
            if start.upright:  # its far square may be outside the chamber
                near, along = beside(start.squares()[0], move), move
            if along not in self._open_ways(near, gates_open=False):
                return Push(start, end, Obstacle(near, along))
            for square, _ in position.monsters:
                if square in under:
                    return Push(start, end, Obstacle(square))
        # No part of it comes to rest on the other stone.
        for square in squares_under(position.stones):
            if square in under:
                return Push(start, end, Obstacle(square, is_stone=True))
        return Push(start, end)

    def _explorers_beat(self, position: MazePosition, end: Square, barred: str = "") -> MazeBeat:
        explorer = Figure(EXPLORER.letter, position.explorer, end, barred=barred)
        monsters = (Figure(MONSTER_LETTERS[rank], at, at) for at, rank in position.monsters)
        gates_open = position.gates_open ^ self.turns_key(explorer)
        figures, (_, were_open, _, stones, sockets) = (explorer, *monsters), position
        return MazeBeat(EXPLORER.letter, figures, were_open, gates_open, stones, sockets)

    def monsters_beat(self, position: MazePosition, movers: str) -> tuple[MazeBeat, MazePosition]:
        explorer, gates_were_open, monsters, stones, sockets = position
        # Every mover picks its step from the same position, under the same gates.
        steps = [self.step(position, square, MONSTERS[rank], movers) for square, rank in monsters]

        # Each monster that entered a key's square toggles the gates once.
        gates_open = gates_were_open
        for step in steps:
            gates_open ^= self.turns_key(step)

        # Monsters that share a square fight. Of two that are alike, the first remains.
        arrivals = [(step.end, rank) for step, (_, rank) in zip(steps, monsters, strict=True)]
        survivors = self.survivors(arrivals)
        figures = [Figure(EXPLORER.letter, explorer, explorer)]
        for number, (step, arrival) in enumerate(zip(steps, arrivals, strict=True)):
            survives = arrival in survivors and arrivals.index(arrival) == number
            figures.append(step if survives else step._replace(survives=False))
        beat = MazeBeat(movers, tuple(figures), gates_were_open, gates_open, stones, sockets)
        return beat, MazePosition(explorer, gates_open, survivors, stones, sockets)

    def step(self, position: MazePosition, start: Square, monster: Monster, movers: str) -> Figure:
        ways = ways_closer(monster, start, position.explorer) if monster.letter in movers else ""
        open_ways = self._open_ways(start, position.gates_open)
        way = chase(ways, clear_of(squares_under(position.stones), start, open_ways))
        return Figure(monster.letter, start, beside(start, way), barred=ways.partition(way)[0])

    def _open_ways(self, square: Square, gates_open: bool) -> str:
        return self.ways[gates_open][square[0]][square[1]]

    def turns_key(self, figure: Figure) -> bool:
        """Staying on a key does nothing."""
        return figure.end != figure.start and figure.end in self.keys

    def _ending(self, move: str, position: MazePosition, beats: list[MazeBeat]) -> Turn:
        if position.explorer == self.exit and not position.sockets:
            return Turn(move, WON, Outcome.WON, tuple(beats))
        return Turn(move, position, Outcome.PLAYING, tuple(beats))


def _catcher(position: MazePosition) -> str:
    """The name of the monster on the explorer's square, if there is one."""
    for square, rank in position.monsters:
        if square == position.explorer:
            return MONSTERS[rank].name
    return ""
