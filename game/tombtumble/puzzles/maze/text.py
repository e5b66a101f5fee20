"""Reads a maze from the lines under its header."""

from __future__ import annotations

import re
from functools import cache

from tombtumble.core.model import spell_square
from tombtumble.core.source import (
    LIKE_A_LEGEND,
    LIKE_A_ROW,
    Found,
    InputError,
    Mistake,
    TextLine,
    check_range,
    exactly_one,
    legend_end,
    missing_rows,
    read_squares,
    resembles,
    wrong_width,
)
from tombtumble.puzzles.maze.level import MONSTER_LIMIT, SIZES, Maze, spot_of, wall_at
from tombtumble.puzzles.maze.pieces import (
    EXPLORER,
    GATE,
    MONSTER_LETTERS,
    NEVER_ON_TRAPS,
    PIECES,
    SOCKET,
    STONE,
    STONE_LIMIT,
    TRAP,
)

_TRAP_LINE = re.compile(r"\s*trap\s*:(.*)", re.IGNORECASE)
_IN_A_SQUARE = "".join(PIECES) + " "
_BETWEEN_SQUARES = f"-|{GATE.letter} "
_LETTERS = _IN_A_SQUARE + GATE.letter
_NO_STONE = str.maketrans("", "", STONE.letter + SOCKET.letter)
_CAPITALS = str.maketrans(_LETTERS.lower(), _LETTERS)
_SOUND_ROWS = (
    re.compile(rf"\+(?:[{_BETWEEN_SQUARES}]\+)*"),
    re.compile(rf"[{_BETWEEN_SQUARES}](?:[{_IN_A_SQUARE}][{_BETWEEN_SQUARES}])*"),
)


def read(
    numbers: list[int], header: TextLine, body: list[TextLine], mistakes: list[Mistake]
) -> tuple[Maze | None, int]:
    check_range("the maze's size", numbers[0], SIZES, header)
    width = 2 * numbers[0] + 1
    lines, aligned = body[:width], True
    rows = [line.text.ljust(width) for line in lines]
    if not _tidy_grid(numbers[0]).fullmatch("\n".join(rows)):
        _check_row_order(header, lines, width)
        rows, aligned = _tidied(lines, mistakes)
    maze, ragged = Maze(tuple(rows)), bool(mistakes)
    if aligned:  # otherwise a gap may be a slip
        mistakes += _border_mistakes(maze, header, lines) + _piece_mistakes(maze, header, lines)
        mistakes += _stone_mistakes(maze, lines)
    used = legend_end(body, width, _TRAP_LINE)
    for line in body[width:used]:
        try:
            if not _TRAP_LINE.match(line.text):
                raise InputError("a line under a maze starts with 'trap:'", line.number)
            for square in set(read_squares(line.text.partition(":")[2], maze.shape, line)):
                piece = maze.piece(square).replace(TRAP.letter, " ")
                if piece in NEVER_ON_TRAPS:
                    cause = (
                        f"no trap can lie under the {PIECES[piece].name} at {spell_square(square)}"
                    )
                    raise InputError(cause, line.number)
                maze = maze.furnished(square, piece, trap=True)
        except InputError as error:
            mistakes.append(error.mistake)
    return None if ragged else maze, used


def why_not_a_title(text: str, above: Maze | None) -> str | None:
    # Without a stone above, its letters are no sign of a row: TO GO is a title.
    letters = _LETTERS if above and above.stones else _LETTERS.translate(_NO_STONE)
    by_the_exit = above and re.fullmatch(rf".?(?=.*[ |])[{letters}|]{{2,}}", text)
    if by_the_exit or re.search(r"^[+|]|\|$|[-G ]\+[-G ]\+|-\+\W*$", text):
        return LIKE_A_ROW
    in_words = re.search(r"(?i)\btraps?\b\D*[0-9]+\D+[0-9]", text)  # a trap at 2 1
    head, *squares = re.split(r"[0-9]+\s*,\s*[0-9]", text)
    mistyped = squares and (resembles(head, ["trap"]) or not head.strip(" ([:"))
    return LIKE_A_LEGEND if _TRAP_LINE.match(text) or (above and (in_words or mistyped)) else None


@cache
def _tidy_grid(size: int) -> re.Pattern[str]:
    """A grid as the game writes it, which needs no reading row by row."""
    across, down = f"[-{GATE.letter} ]", f"[|{GATE.letter} ]"
    walls, squares = rf"\+(?:{across}\+){{{size}}}", rf"{down}(?:[{_IN_A_SQUARE}]{down}){{{size}}}"
    return re.compile(rf"(?:{walls}\n{squares}\n){{{size}}}{walls}")


def _check_row_order(header: TextLine, lines: list[TextLine], height: int) -> None:
    """Rows of corners and rows of squares must come by turns."""
    for row, line in enumerate(lines):
        if _TRAP_LINE.match(line.text):
            raise missing_rows(header, lines[:row], height)
        corners = line.text.count("+")
        if corners > 1 if row % 2 else corners == 0:
            wanted = "squares, between '|' walls" if row % 2 else "walls, between '+' corners"
            raise InputError(f"a row is missing: expected a row of {wanted}", line.number)
    if len(lines) < height:
        raise missing_rows(header, lines, height)


def _tidied(lines: list[TextLine], mistakes: list[Mistake]) -> tuple[list[str], bool]:
    """The rows as the game writes them, and whether each had its right indent and width."""
    width, indent, rows, aligned = len(lines), lines[0].indent, [], True
    for row, line in enumerate(lines):
        text = line.text[indent:].translate(_CAPITALS)
        if misfit := _misfit(row, line, width, indent):
            mistakes.append(misfit)
            aligned = False
        elif not _SOUND_ROWS[row % 2].fullmatch(text.ljust(width)):
            mistakes += _unknown_characters(row, text, line, indent)
        rows.append(text[:width].ljust(width).replace(wall_at(row + 1), wall_at(row)))
    return rows, aligned


def _misfit(row: int, line: TextLine, width: int, indent: int) -> Mistake | None:
    if line.indent < indent:
        return Mistake("the row is indented less than the top border", line.number)
    length = len(line.text) - indent
    # A row with its exit on the right may have lost its last spaces, but ends in no stray wall.
    may_be_short = row % 2 and not (length % 2 == 0 and line.text[-1] in "-|")
    if length > width or (length < width and not may_be_short):
        return wrong_width(line, length, width, indent)
    return None


def _unknown_characters(row: int, text: str, line: TextLine, indent: int) -> list[Mistake]:
    mistakes = []
    for column, mark in enumerate(text):
        if row % 2 and column % 2:
            allowed, wanted = _IN_A_SQUARE, f"a square holds a space or one of {' '.join(PIECES)}"
        elif row % 2 or column % 2:
            allowed, wanted = _BETWEEN_SQUARES, "between squares stands '-', '|', 'G' or a space"
        else:
            allowed, wanted = "+", "a corner is '+'"
        if mark not in allowed:
            cause = f"unknown character {line.text[indent + column]!r}: {wanted}"
            mistakes.append(Mistake(cause, line.number, indent + column + 1))
    return mistakes


def _border_mistakes(maze: Maze, header: TextLine, lines: list[TextLine]) -> list[Mistake]:
    grid, last = "".join(maze.rows), len(maze.rows) - 1
    marks = maze.rows[0] + maze.rows[last] + grid[:: last + 1] + grid[last :: last + 1]
    if marks.count(" ") == 1 and GATE.letter not in marks:
        return []
    border = sorted(
        spot
        for along in range(1, last, 2)
        for spot in ((0, along), (last, along), (along, 0), (along, last))
    )
    mistakes = [
        Mistake("a gate cannot be on the border", *_found(lines, row, column))
        for row, column in border
        if maze.rows[row][column] == GATE.letter
    ]
    gaps = [(row, column) for row, column in border if maze.rows[row][column] == " "]
    short_rows = [row for row, column in gaps if column == last]
    if len(gaps) > 1 and short_rows:
        indent = lines[0].indent
        for row in short_rows:
            short = wrong_width(lines[row], len(lines[row].text) - indent, last + 1, indent)
            cause, square = f"{short.cause}, or it is a second exit", (row // 2, maze.size - 1)
            plain = "a second exit; a level has exactly one"
            mistakes.append(short._replace(cause=cause, square=square, plain=plain))
        return mistakes
    exits = [_found(lines, *gap) for gap in gaps]
    return mistakes + exactly_one("exit", "a gap in the border", exits, header)


def _piece_mistakes(maze: Maze, header: TextLine, lines: list[TextLine]) -> list[Mistake]:
    grid = "".join(maze.rows)
    if grid.count(EXPLORER.letter) == 1 and sum(map(grid.count, MONSTER_LETTERS)) <= MONSTER_LIMIT:
        return []
    explorers, monsters = (
        [_found(lines, *spot_of(square)) for square in maze.find(letters)]
        for letters in (EXPLORER.letter, MONSTER_LETTERS)
    )
    mistakes = exactly_one(EXPLORER.name, EXPLORER.letter, explorers, header)
    if len(monsters) > MONSTER_LIMIT:
        cause = f"there are {len(monsters)} monsters, past the limit of {MONSTER_LIMIT}"
        mistakes.append(Mistake(cause, *monsters[MONSTER_LIMIT]))
    return mistakes


def _stone_mistakes(maze: Maze, lines: list[TextLine]) -> list[Mistake]:
    grid = "".join(maze.rows)
    if grid.count(SOCKET.letter) <= grid.count(STONE.letter) <= STONE_LIMIT:
        return []
    stones, sockets = (
        [_found(lines, *spot_of(square)) for square in maze.find(piece.letter)]
        for piece in (STONE, SOCKET)
    )
    if len(stones) > STONE_LIMIT:
        cause = f"there are {len(stones)} stones, past the limit of {STONE_LIMIT}"
        return [Mistake(cause, *stones[STONE_LIMIT])]
    return [Mistake("a socket, but no stone for it", *sockets[len(stones)])]


def _found(lines: list[TextLine], row: int, column: int) -> Found:
    """For a place in the grid's text. One on the border belongs to the square beside it."""
    last = len(lines) // 2 - 1
    square = min(row // 2, last), min(column // 2, last)
    return Found(lines[row].number, lines[0].indent + column + 1, square)
