"""Where the art and the shipped levels are: inside an installed package, beside a checkout's."""

from functools import cache
from pathlib import Path

from tombtumble.core.source import InputError

PACKAGE = Path(__file__).parent
ROOT = PACKAGE if (PACKAGE / "levels").is_dir() else PACKAGE.parents[1]
ASSETS = ROOT / "assets"
LEVELS = ROOT / "levels"


@cache
def shipped_levels(name: str) -> str:
    """The text of a file in `levels`."""
    return (LEVELS / name).read_text(encoding="utf-8")


def shipped_files() -> dict[str, Path]:
    """By the name that follows `@`, which is the file's own less any number before it."""
    paths = sorted(LEVELS.glob("*/*.txt"))
    return {path.stem.lstrip("0123456789-"): path for path in paths}


def located(word: str) -> Path:
    """`@NAME` stands for a shipped file, unless there is a file of that very name."""
    if not word.startswith("@") or Path(word).exists():
        return Path(word)
    if path := shipped_files().get(word[1:].lower().removesuffix(".txt")):
        return path
    raise InputError("no such file is shipped; `tombtumble levels` lists them")
