"""Editing a stage. The author points at squares; letters are chosen here."""

from __future__ import annotations

from collections.abc import Callable

from tombtumble.core.editing import (
    WIRE,
    Dial,
    Painted,
    Rows,
    Spot,
    Stroke,
    Wire,
    mirrored_rows,
    mirrored_square,
    shifted_rows,
    shifted_square,
    square_at,
    square_centre,
)
from tombtumble.core.model import DIRECTIONS, Square, centre_of
from tombtumble.core.solid import Solid
from tombtumble.puzzles.block.lettering import classic_form, free_letter, writable
from tombtumble.puzzles.block.level import LENGTHS, SIDES, Stage
from tombtumble.puzzles.block.pieces import (
    BARRIER_KINDS,
    CLOSES,
    FLOOR,
    GOAL,
    OPENS,
    SPLITS,
    START,
    SWITCH_KINDS,
    TILES,
    TOGGLES,
    VOID,
    Barrier,
    Effect,
    Switch,
)

_PIECES = {TILES[mark].name: mark for mark in (START, GOAL)}
_GROUND = {tile.name: mark for mark, tile in TILES.items() if mark not in (START, GOAL)}
_BARRIERS = {each.name: kind for kind, each in BARRIER_KINDS.items()}
_SWITCHES = {each.name: kind for kind, each in SWITCH_KINDS.items()}
BRUSHES = {
    **dict.fromkeys(_GROUND, "Click or drag."),
    TILES[START].name: "Click where it starts. Click it again to lay it down.",
    TILES[GOAL].name: "Click a square.",
    **dict.fromkeys(_BARRIERS, "Neighbours move together. Click one again to open or close it."),
    **dict.fromkeys(_SWITCHES, "Click a square, then wire it."),
    WIRE: "Click a switch, then what it should work.",
}
BLANK = Stage((FLOOR * 10,) * 6, 2, {}, {})

_NEXT_VERB = {None: TOGGLES, TOGGLES: OPENS, OPENS: CLOSES, CLOSES: None}
_NO_LETTER = "The file format has no letter left for another of these."


def cursor_step(brush: str) -> float:
    return 1


def aim(stage: Stage, brush: str, place: Spot) -> Spot | None:
    return square_centre(stage, place)


def paint(stage: Stage, stroke: Stroke) -> Painted:
    square, brush = square_at(stroke.at), stroke.brush
    if stroke.dragging and (brush == WIRE or _holds_piece(stage, square)):
        return Painted(stage, stroke.held)
    if _PIECES.get(brush) == _mark(stage, square) == START and stage.start:
        return _turn_block(stage, stage.start)
    if brush in _PIECES:
        return Painted(writable(_without(stage, _PIECES[brush]).marked(square, _PIECES[brush])))
    if brush in _GROUND:
        return Painted(writable(stage.marked(square, _GROUND[brush])))
    if brush in _BARRIERS:
        return _place_barrier(stage, square, _BARRIERS[brush], stroke.dragging)
    if brush in _SWITCHES:
        return _place_switch(stage, square, _SWITCHES[brush])
    return _wire(stage, square, stroke.held)


def eraser(stage: Stage, place: Spot) -> str:
    """Whatever stands on the floor goes first, and then the floor."""
    return TILES[VOID if _mark(stage, square_at(place)) in (FLOOR, VOID) else FLOOR].name


def movable(stage: Stage, brush: str, place: Spot) -> Spot | None:
    centre = square_centre(stage, place)
    return centre if centre and brush != WIRE and _holds_piece(stage, square_at(centre)) else None


def moved(stage: Stage, start: Spot, end: Spot) -> Stage | None:
    (row, column), (to_row, to_column) = source, _ = square_at(start), square_at(end)
    mark = _mark(stage, source)
    old = stage.find(START) if mark == START and stage.start else [source]
    return _relaid(stage, old, [(r + to_row - row, c + to_column - column) for r, c in old])


def mirrored(stage: Stage, axis: int) -> Stage:
    rows = mirrored_rows(stage.rows, axis)
    return _rearranged(stage, rows, lambda square: mirrored_square(square, stage.shape, axis))


def shifted(stage: Stage, down: int, right: int) -> Stage:
    rows = shifted_rows(stage.rows, down, right)
    return _rearranged(stage, rows, lambda square: shifted_square(square, stage.shape, down, right))


def differences(old: Stage, new: Stage) -> list[Spot]:
    def meaning(stage: Stage, square: Square) -> object:
        mark = _mark(stage, square)
        return mark, stage.barriers.get(mark), stage.switches.get(mark)

    squares = ((row, column) for row in range(new.shape[0]) for column in range(new.shape[1]))
    return [centre_of(each) for each in squares if meaning(old, each) != meaning(new, each)]


def dials(stage: Stage) -> dict[str, Dial]:
    rows, columns = stage.shape
    splits = stage.length == 2 and any(each.kind == SPLITS for each in stage.switches.values())
    return {
        "Rows": Dial(rows, SIDES),
        "Columns": Dial(columns, SIDES),
        "Block length": Dial(stage.length, range(2, 3) if splits else LENGTHS),
    }


def turned(stage: Stage, dial: str, value: int) -> Stage:
    values = {name: each.value for name, each in dials(stage).items()} | {dial: value}
    height, width, length = values.values()
    if length != stage.length and stage.start:  # a lying block stands up
        stage = _without(stage, START).marked(stage.find(START)[0], START)
    rows = [row[:width].ljust(width, FLOOR) for row in (*stage.rows, *[""] * height)[:height]]
    switches = {
        letter: switch._replace(
            targets=tuple(t for t in switch.targets if t[0] < height and t[1] < width)
        )
        for letter, switch in stage.switches.items()
    }
    return writable(stage._replace(length=length, switches=switches).with_rows(tuple(rows)))


def wires(stage: Stage) -> list[Wire]:
    lettered = stage.find("".join([*stage.barriers, *stage.switches]))
    first_square = {_mark(stage, square): square for square in reversed(lettered)}
    found = []
    for letter, switch in stage.switches.items():
        ends = [(first_square[target], verb) for verb, target in switch.effects]
        ends += [(target, f"cube {number}") for number, target in enumerate(switch.targets, 1)]
        found += [
            Wire(centre_of(first_square[letter]), centre_of(end), label) for end, label in ends
        ]
    return found


def finished(stage: Stage) -> Stage:
    return classic_form(stage) or stage


def _place_barrier(stage: Stage, square: Square, kind: str, dragging: bool) -> Painted:
    def of_kind(place: Square) -> str | None:
        barrier = stage.barriers.get(mark := _mark(stage, place))
        return mark if barrier and barrier.kind == kind else None

    if letter := of_kind(square):
        flipped = Barrier(kind, stage.barriers[letter].open ^ (not dragging))
        return Painted(stage._replace(barriers={**stage.barriers, letter: flipped}))
    beside = (of_kind((square[0] + down, square[1] + right)) for down, right in DIRECTIONS.values())
    letter = next(filter(None, beside), None) or free_letter(stage, for_switch=False)
    if letter is None:
        return Painted(stage, note=_NO_LETTER)
    stage = stage._replace(barriers={letter: Barrier(kind), **stage.barriers})
    return Painted(writable(stage.marked(square, letter)))


def _place_switch(stage: Stage, square: Square, kind: str) -> Painted:
    if kind == SPLITS and stage.length != 2:
        return Painted(stage, note="Only a block of length 2 can split.")
    if there := stage.switches.get(mark := _mark(stage, square)):
        if there.kind == kind:
            return Painted(stage, note="Drag it to move it. The last brush wires it.")
        if SPLITS not in (there.kind, kind):
            return Painted(_rewired(stage, mark, there._replace(kind=kind)))
    letter = free_letter(stage, for_switch=True)
    if letter is None:
        return Painted(stage, note=_NO_LETTER)
    stage = stage._replace(switches={**stage.switches, letter: Switch(kind)})
    return Painted(writable(stage.marked(square, letter)))


def _wire(stage: Stage, square: Square, held: Spot | None) -> Painted:
    mark = _mark(stage, square)
    letter = _mark(stage, square_at(held)) if held else ""
    switch = stage.switches.get(letter)
    if switch and switch.kind == SPLITS:
        targets = (*switch.targets, square) if len(switch.targets) == 1 else (square,)
        stage = _rewired(stage, letter, switch._replace(targets=targets))
        if len(targets) == 2:
            return Painted(stage)
        return Painted(stage, held, "Now click where the second cube arrives.")
    if switch and mark in stage.barriers:
        verb = _NEXT_VERB[next((verb for verb, target in switch.effects if target == mark), None)]
        effects = [effect for effect in switch.effects if effect.letter != mark]
        effects += [Effect(verb, mark)] if verb else []
        stage = _rewired(stage, letter, switch._replace(effects=tuple(effects)))
        does = f"The switch {verb} it" if verb else "Unwired"
        return Painted(stage, held, f"{does}. Click it again to change that.")
    if mark not in stage.switches:
        return Painted(stage)
    switch = stage.switches[mark]
    cube = "second" if len(switch.targets) == 1 else "first"
    splits = switch.kind == SPLITS
    wanted = f"where the {cube} cube arrives" if splits else "a moving wall or a bridge"
    return Painted(stage, centre_of(square), f"Now click {wanted}.")


def _rewired(stage: Stage, letter: str, switch: Switch) -> Stage:
    return writable(stage._replace(switches={**stage.switches, letter: switch}))


def _mark(stage: Stage, square: Square) -> str:
    inside = square_centre(stage, square)
    return stage.rows[square[0]][square[1]] if inside else VOID


def _holds_piece(stage: Stage, square: Square) -> bool:
    return _mark(stage, square) in (START, GOAL, *stage.switches)


def _without(stage: Stage, mark: str) -> Stage:
    return stage.with_rows(tuple(row.replace(mark, FLOOR) for row in stage.rows))


def _relaid(stage: Stage, old: list[Square], new: list[Square]) -> Stage | None:
    """A piece on other squares, if those are bare floor."""
    if any(square not in old and _mark(stage, square) != FLOOR for square in new):
        return None
    mark = _mark(stage, old[0])
    for square in [*new, *old]:  # the new first, or the legend would drop its letter
        stage = stage.marked(square, mark if square in new else FLOOR)
    return stage


def _turn_block(stage: Stage, block: Solid) -> Painted:
    """From upright to lying along a row, then along a column, then upright again."""
    row, column, length = block.row, block.column, stage.length
    poses = [Solid(row, column, 1, length), Solid(row, column, length, 1), Solid(row, column)]
    later = poses[poses.index(block) + 1 :] if block in poses else poses
    turned = next(filter(None, (_relaid(stage, block.squares(), each.squares()) for each in later)))
    return Painted(turned, note=("It has no room to lie down here." if turned == stage else ""))


def _rearranged(stage: Stage, rows: Rows, move: Callable[[Square], Square]) -> Stage:
    switches = {
        letter: switch._replace(targets=tuple(map(move, switch.targets)))
        for letter, switch in stage.switches.items()
    }
    return stage._replace(rows=rows, switches=switches)
