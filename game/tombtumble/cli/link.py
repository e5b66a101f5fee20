"""`link`: a link that holds a level or a pack."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tombtumble.cli.failure import Failure
from tombtumble.cli.options import add_level, add_view, view_in
from tombtumble.cli.sources import Source, level_index, read_source, reported
from tombtumble.files.lines import as_comment
from tombtumble.files.links import (
    LOCAL_NOTE,
    LOCAL_SITE,
    SITE_VARIABLE,
    Link,
    is_local,
    make_link,
    make_pack_link,
)
from tombtumble.session.packs.pack import heading_of
from tombtumble.teaching.algorithms import ALGORITHMS, algorithm_named


def add_options(parser: ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument("--pack", action="store_true", help="hold every level of the file")
    parser.add_argument("--name", metavar="NAME", help="of that pack; by default its file's")
    parser.add_argument("--site", metavar="URL", help="where the browser game is")
    parser.add_argument("--moves", default="", help="a solution or a position to send with it")
    add_view(parser, ", ".join(ALGORITHMS))


def run(arguments: Namespace) -> int:
    one_level = arguments.level or arguments.moves or view_in(arguments, None) != Link("")
    if arguments.pack and one_level:
        raise Failure("--pack: a pack's link takes no --level, --moves, or option of a view")
    source = read_source(arguments.file)
    site = arguments.site or os.environ.get(SITE_VARIABLE) or LOCAL_SITE
    link = (
        _pack_link(site, source, arguments.name)
        if arguments.pack
        else _level_link(site, source, arguments)
    )
    print(link)
    if is_local(link):
        advice = f"To lead to a public site, give --site or set {SITE_VARIABLE}."
        print(LOCAL_NOTE, advice, file=sys.stderr)
    return 0


def as_a_pack(source: Source, name: str | None) -> tuple[str, str]:
    """Its name, and the text of its levels. Fails if they have a mistake."""
    own = source.link.pack_name if source.link else source.is_file and Path(source.name).name
    text = "\n".join(level.text() for level in source.levels())
    return as_comment(name or heading_of(own or "").removeprefix("@")) or "Shared levels", text


def _pack_link(site: str, source: Source, name: str | None) -> str:
    with reported(source.name):
        return make_pack_link(site, *as_a_pack(source, name))


def _level_link(site: str, source: Source, arguments: Namespace) -> str:
    levels, view = source.levels(), view_in(arguments, source.link)
    level = levels[level_index(source, levels, arguments.level)]
    if len(view.algorithms) > 2:
        raise Failure("--algorithm: a race is between two searches")
    with reported("--algorithm"):
        names = tuple(algorithm_named(name).name for name in view.algorithms)
    view = view._replace(algorithms=names)
    fields = {name: getattr(view, name) for name in Link._fields[3:]}
    with reported(source.name):
        return make_link(site, level, arguments.moves or view.moves, **fields)
