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
    """By the name that follows `@`: the file's own, less any number. The course's come first."""
    paths = sorted(LEVELS.glob("*/*.txt"), key=lambda path: (path.parent.name != "course", path))
    return {path.stem.lstrip("0123456789-"): path for path in paths}


def located(word: str) -> Path:
    """`@NAME` stands for a shipped file, unless there is a file of that very name.

    So does the bare name, since PowerShell takes an `@` for its own.
    """
    if Path(word).is_file():
        return Path(word)
    name = word.lower()[1:].removesuffix(".txt") if word.startswith("@") else word.lower()
    if path := shipped_files().get(name):
        return path
    if word.startswith("@"):
        raise InputError("no such file is shipped; `tombtumble levels` lists them")
    return Path(word)
