"""Links that hold a level, `SITE#v=1&moves=LDDR&level=...`, or a pack, `SITE#v=2&pack=...`."""

from __future__ import annotations

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from typing import Any, NamedTuple

from tombtumble.core.model import Level
from tombtumble.core.source import InputError
from tombtumble.files.edition import GAME_FILE
from tombtumble.files.lines import LINK_START, as_comment, mentions_link
from tombtumble.files.reader import decode, entries, has_header, read_levels

# A link names the oldest version that can open it.
LEVEL_VERSION, PACK_VERSION = "1", "2"
LOCAL_PORT = 8129
LOCAL_SITE = f"http://127.0.0.1:{LOCAL_PORT}/"
LOCAL_NOTE = (
    "This link leads to no public site. "
    "Others can open it by pasting it into their own copy of the game."
)
SITE_VARIABLE = "TOMBTUMBLE_SITE"  # in the environment, where links should lead instead
LINK_LIMIT = 32_000  # characters
MESSAGE_LIMIT = 4 * LINK_LIMIT  # characters of a link and the text round it
TEXT_LIMIT = 200_000  # bytes of level text, once unpacked
SLOWEST, FASTEST = 0.1, 16  # times the usual pace

_TOO_LONG = f"the link is longer than the limit of {LINK_LIMIT:,} characters"
_TOO_LARGE = f"the link's text is larger than the limit of {TEXT_LIMIT:,} bytes"
_CUT_OFF = "the link is cut off or damaged; copy all of it and try again"


class Link(NamedTuple):
    text: str  # of one level, or of a pack's whole file, which is not yet checked
    pack_name: str | None = None  # None for one level
    moves: str = ""
    search: bool = False  # it opens on the search
    controls: bool = True  # False for a projector or an iframe
    watch: bool = False  # its moves are shown, even if they leave the level unfinished
    by_state: bool = False
    algorithms: tuple[str, ...] = ()  # one, or two for a race; with none it is breadth first
    speed: float = 1
    step: int | None = None  # at which it is paused
    start: int = 0  # letters of its moves that lead to where the showing begins

    @property
    def level(self) -> Level:
        return read_levels(self.text)[0]


def make_link(site: str, level: Level, moves: str = "", **view: Any) -> str:
    """`view` has any of the later fields of a `Link`."""
    link = Link("", **view)
    fields = {
        "v": LEVEL_VERSION,
        "view": "search" if link.search else "moves" if link.watch else "",
        "algorithm": ",".join(link.algorithms),
        "by": "state" if link.by_state else "",
        "speed": "" if link.speed == 1 else f"{link.speed:g}",
        "step": "" if link.step is None else str(link.step),
        "from": str(link.start or ""),
        "controls": "" if link.controls else "off",
        "moves": _checked(moves, level),
        "level": _packed(level.text()),
    }
    return _address(site, fields)


def make_pack_link(site: str, name: str, text: str) -> str:
    return _address(site, {"v": PACK_VERSION, "pack": _packed(f"{as_comment(name)}\n{text}")})


def is_web_address(text: str) -> bool:
    return bool(re.fullmatch(r"https?://[^\s/]\S*", text))


def is_local(link: str) -> bool:
    """Whether a link or a site leads to no other computer than the one that opens it."""
    host = r"(?:127(?:\.[0-9]+){3}|localhost|0\.0\.0\.0|\[::1\])"
    return link.startswith(GAME_FILE) or bool(
        re.match(rf"(?:\w+://)?{host}(?:[:/#?]|$)", link, re.IGNORECASE)
    )


def is_link(text: str) -> bool:
    """Whether text is a link, alone or in a message, and not a level file that mentions one."""
    start = text[:MESSAGE_LIMIT]
    if mentions_link(start):
        return not any(entry.level for entry in entries(start))
    return bool(re.match(r"\s*<?https?://", start)) and not has_header(start)


def parse_link(message: str) -> Link:
    """The link in a message, which may wrap it, quote it, or give it twice as Markdown does."""
    if len(message) > MESSAGE_LIMIT:
        raise InputError(_TOO_LONG)
    unwrapped = re.sub(r"[\s>]", "", message).replace("&amp;", "&")
    fragments = re.split(LINK_START, unwrapped)[1:] or [unwrapped.partition("#")[2]]
    link = _read_fragment(fragments[0])
    if any(_read_fragment(other) != link for other in fragments[1:]):
        raise InputError("there is more than one link here; give one at a time")
    return link


def _read_fragment(fragment: str) -> Link:
    from urllib.parse import parse_qsl, unquote  # slow to import, and `solve` seldom needs it

    if not fragment:
        raise InputError("the link holds no level: it is cut off before its '#'")
    fields = dict(reversed(parse_qsl(unquote(fragment.rstrip(".,)")))))  # the first of a name wins
    if fields.get("v", LEVEL_VERSION) not in (LEVEL_VERSION, PACK_VERSION):
        raise InputError("the link was made by a newer version of the game")
    if fields.get("v") == PACK_VERSION:
        name, _, text = _unpacked(fields.get("pack", "")).partition("\n")
        return Link(text, name or "Shared pack")
    level = read_levels(_unpacked(fields.get("level", "")))[0]
    return Link(
        level.text(),
        moves=_checked(fields.get("moves", ""), level),
        search=fields.get("view") == "search",
        controls=fields.get("controls") != "off",
        watch=fields.get("view") == "moves",
        by_state=fields.get("by") == "state",
        algorithms=tuple(filter(None, fields.get("algorithm", "").split(",")[:2])),
        speed=read_speed(fields.get("speed", "1")),
        step=_number(fields.get("step", "")),
        start=_number(fields.get("from", "")) or 0,
    )


def _number(word: str) -> int | None:
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else None


def read_speed(word: str) -> float:
    with suppress(ValueError):
        if SLOWEST <= (speed := float(word.lower().strip("x×").replace(",", "."))) <= FASTEST:
            return speed
    raise InputError(f"a speed is a number from {SLOWEST} to {FASTEST}, not {word[:20]!r}")


def _address(site: str, fields: dict[str, str]) -> str:
    """The packed text is the last field, so that its checksum notices any cut."""
    fragment = "&".join(f"{name}={value}" for name, value in fields.items() if value)
    link = f"{site.partition('#')[0]}#{fragment}"
    if len(link) > LINK_LIMIT:
        raise InputError(_TOO_LONG)
    return link


def _checked(moves: str, level: Level) -> str:
    from tombtumble.files.moves import read_moves  # `solve` seldom needs it

    return moves and read_moves(moves, level.plan.rules().moves)


def _packed(text: str) -> str:
    data = text.encode(errors="replace")
    if len(data) > TEXT_LIMIT:
        raise InputError(_TOO_LARGE)
    # The spare byte makes the link end in a letter: chat programs drop a last '-' or '_'.
    return urlsafe_b64encode(zlib.compress(data, 9) + b"\0").decode().rstrip("=")


def _unpacked(field: str) -> str:
    """Words after the link may have run into the field; the compressed text knows its own end."""
    packed = re.split("[^A-Za-z0-9_-]", field, maxsplit=1)[0]
    if len(packed) > LINK_LIMIT:
        raise InputError(_TOO_LONG)
    packed = packed[:-1] if len(packed) % 4 == 1 else packed  # too little to make a byte
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(packed + "=="), TEXT_LIMIT + 1)
    except (ValueError, zlib.error):
        raise InputError(_CUT_OFF) from None
    if len(data) > TEXT_LIMIT:
        raise InputError(_TOO_LARGE)
    if not unpacker.eof:
        raise InputError(_CUT_OFF)
    return decode(data)
