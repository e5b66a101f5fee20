"""Moves as people write them: `LDDR`, `R2, D2`, `1. RIGHT x 2`, `→ ↓`."""

from __future__ import annotations

import re
from unicodedata import normalize

from tombtumble.core.model import FREE_MOVE, count_moves
from tombtumble.core.source import InputError
from tombtumble.files.lines import mentions_link, plain_text, split_lines
from tombtumble.files.reader import entries, has_header

COUNT_LIMIT = 999
MOVE_LIMIT = 100_000
SPELLINGS = {
    "U": "up u ↑ ⬆ ⇧ ▲",
    "D": "down d ↓ ⬇ ⇩ ▼",
    "L": "left l ← ⬅ ⇦ ◀",
    "R": "right r → ➡ ⇨ ▶",
    "W": "wait w",
    FREE_MOVE: "space s x _",
}
LENGTH_LABEL = (  # as in `Total moves: 6` and `length = 6`
    r"(?:(?:total|solution|path|shortest|optimal|minimum|number of)[ _]){0,3}"
    r"(?:total|moves|steps|length)\s*+[:=]\s*+"
)

_LETTERS = {word: move for move, words in SPELLINGS.items() for word in words.split()}
_MOVE = "|".join(sorted(_LETTERS, key=len, reverse=True))
_GAP = r"""[\s,;.'"`‘’“”\[\]•-]"""
# In `U 2R` and `R 2. D` the number may belong to what follows, so neither is read as a count.
_COUNT = r"\s*+\(?\s*+[x×*]\s*+[0-9]+\)?|\s*+\([0-9]+\)|[0-9]+|\s++[0-9]++(?![a-z]|[.):]\s*+\S)"
_TOKEN = rf"{_GAP}+|(?P<move>{_MOVE})(?P<count>{_COUNT})?|(?P<number>[0-9]+)(?P<dot>[.):]|\s)?|."
_COMPASS = r"north|south|east|west|(?>[nsewudlr]*[ne])[nsew]*+"
_FIRST_MOVE = rf"(?:{_GAP}|[0-9):])*+(?:(?:{_MOVE}|[0-9])++|{_COMPASS})(?!\w)"
_LABEL = r"\s*+(?:[a-z][\w #*]{0,40}[:=]|(?:stage|level) [0-9]+ *+\n)"
_BROKEN_LEVEL = r"(?m)\A\s*+;|\+-\+|\n *+(?=.*(?:\.\.|##))[a-z.#^_]++ *$"  # a title or a row
_LIST = r"(\s*+)(?:list|lazylist|vector|seq|stream)\("
_TOTAL = rf"\b{LENGTH_LABEL}([0-9]{{1,9}})[\s.]*+\Z"


def read_moves(text: str, letters: str) -> str:
    """The moves in the game's own spelling. `letters` are the level's `Rules.moves`."""
    if len(text) > 20 * MOVE_LIMIT:
        raise _too_many()
    plain, total = _unwrapped(folded(text))
    moves = _read_lines(split_lines(plain), letters)
    if total not in (None, count_moves(moves), len(moves)):  # some count a change of cube
        raise InputError(f"the total says {total}, but the moves add up to {count_moves(moves)}")
    return moves


def is_moves(text: str) -> bool:
    """Whether pasted text is meant as moves, sound or not, and not as a level or a link."""
    start = folded(text[:4000])
    if mentions_link(start) or has_header(start) or re.search(_BROKEN_LEVEL, start):
        return False
    first_move = re.match(_FIRST_MOVE, _unwrapped(start)[0])
    return bool(first_move) and not next(entries(text)).level  # a grid may start with its S


def folded(text: str) -> str:
    """Plain text in small letters, in which R² is r2."""
    # A character at a time, since `normalize` is quadratic in a run of accents.
    plain = {ord(each): normalize("NFKC", each) for each in set(text) if not each.isascii()}
    invisible = dict.fromkeys(map(ord, "\ufe0e\ufe0f"), "")  # they follow the arrows of emoji
    return plain_text(text).translate(plain | invisible).lower()


def _unwrapped(text: str) -> tuple[str, int | None]:
    """The moves without what programs print round them, on the same lines; and their total."""
    if total := re.search(_TOTAL, text):
        text = text[: total.start()]
    label = re.match(_LABEL, text)
    if label and not any(re.match(_FIRST_MOVE, word) for word in label[0].split()):
        text = "\n" * label[0].count("\n") + text[label.end() :]
    if listed := re.match(_LIST, text):
        text = listed[1] + text[listed.end() :].rstrip("\n\t .,;").removesuffix(")")
    return text, int(total[1]) if total else None


def _read_lines(lines: list[str], letters: str) -> str:
    if answer := re.fullmatch(r"\s*([0-9]{1,9}) +([a-z]+)\s*", " ".join(lines)):
        spelled = answer[2].upper()  # as `solve --moves` prints them
        if set(spelled) <= set(letters) and count_moves(spelled) == int(answer[1]):
            return spelled
    moves, next_number = "", 1
    for number, line in enumerate(lines, 1):
        place = number if len(lines) > 1 else None
        if _has_arrows_as_commas(line):
            raise InputError("'→' is a move, so put commas or spaces between moves", place)
        for token in re.finditer(_TOKEN, line.lstrip()):
            if token["move"]:
                moves += _letter(token, letters, place) * _count(token, place)
            elif token["number"]:
                next_number = _step_number(token, next_number, place) + 1
            elif not re.match(_GAP, token[0]):
                raise _no_move(token, letters, place)
            if len(moves) > MOVE_LIMIT:
                raise _too_many()
    return moves


def _has_arrows_as_commas(line: str) -> bool:
    """As in `Right → Down → Left`."""
    parts = line.split("→")
    return (
        len(parts) > 1
        and all(re.fullmatch(r"[\w\s.]*", part) for part in parts)
        and all(re.search(r"\b(?:[udlr]|up|down|left|right)(?![a-z])", part) for part in parts)
    )


def _letter(token: re.Match[str], letters: str, line: int | None) -> str:
    letter = _LETTERS[token["move"]]
    if letter not in letters:
        raise _no_move(token, letters, line)
    return letter


def _count(token: re.Match[str], line: int | None) -> int:
    digits = re.sub("[^0-9]", "", token["count"] or "1")
    if len(digits) > 9 or not 1 <= int(digits) <= COUNT_LIMIT:
        raise InputError(
            f"the count {digits[:20]} is outside the limit of 1 to {COUNT_LIMIT}", line
        )
    return int(digits)


def _step_number(token: re.Match[str], expected: int, line: int | None) -> int:
    """A number that is no count must number a step: any other would be dropped unread."""
    number, dot = int(token["number"][:9]), token["dot"] or ""
    starts_line = token.start() == 0
    if (starts_line and dot.strip()) or (number == expected and (starts_line or dot.strip())):
        return number
    cause = f"the number {number} belongs to no move: a count follows its move, as in R2"
    raise InputError(cause, line)


def _no_move(token: re.Match[str], letters: str, line: int | None) -> InputError:
    words = re.finditer(r"[^\W\d_]+", token.string)
    word = next((each[0] for each in words if each.start() <= token.start() < each.end()), token[0])
    if word in ("stage", "level"):
        return InputError("give the moves of one level, after one label such as 'Stage 1:'", line)
    known = f"the moves are {' '.join(letters)}"
    if re.fullmatch(rf"{_COMPASS}|[sw]+", word):
        cause = f"compass directions such as {word[:20].upper()!r} are not read"
        return InputError(f"{cause}, since their W is west; {known}", line)
    shown = (
        token["move"] or token[0] if re.fullmatch(f"(?:{_MOVE})+", word) else word[:20]
    ).upper()
    return InputError(f"the moves hold {shown!r}, which is no move in this puzzle; {known}", line)


def _too_many() -> InputError:
    return InputError(f"there are more moves than the limit of {MOVE_LIMIT:,}")
