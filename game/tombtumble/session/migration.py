"""Takes over the documents of earlier releases.

An old document is removed only once the new ones are written. Doing it twice is harmless.
"""

from __future__ import annotations

from functools import partial

from tombtumble.files.lines import split_lines
from tombtumble.files.reader import entries
from tombtumble.files.rewriting import Sources, cut_into_levels, rewritten
from tombtumble.session.bookmark import Bookmark
from tombtumble.session.dailies import day_named
from tombtumble.session.endless import Endless
from tombtumble.session.library import Library
from tombtumble.session.packs import NEW_NAME, Pack
from tombtumble.session.progress import Progress, fingerprint
from tombtumble.session.saves import Document, Saves, field, optional
from tombtumble.session.stored_bookmark import bookmark_document, read_generated
from tombtumble.session.stored_packs import StoredPack


def migrate(saves: Saves, library: Library, progress: Progress, endless: Endless) -> None:
    readers = {name: partial(_take_draft, library) for name in saves.names("draft-")}
    readers["place"] = partial(_take_place, saves, library, progress)
    readers |= {
        name: partial(take_generated, saves, endless, name) for name in saves.names("pack-")
    }
    for name, read in readers.items():
        if saves.load(name, read) and not saves.refusal:
            saves.discard(name)


def is_generated(document: Document) -> bool:
    """Version 2.0.0 kept dailies and endless levels as packs. One that was edited stays one."""
    daily = day_named(field(document, "name", str))
    old = "identities" not in document and not StoredPack.read(document).only_copy
    return old and bool(daily or document.get("endless"))


def take_generated(saves: Saves, endless: Endless, name: str, document: Document) -> bool:
    if not is_generated(document):
        return False
    bookmark = Bookmark(read_generated(document))
    if bookmark.pack.endless:
        endless.take_in(bookmark.level, bookmark.pack.endless)
    if (old := saves.load("bookmark", dict)) and old.get("pack") == name:
        saves.store("bookmark", bookmark_document(bookmark, old.get("finished") is True))
    return True


def _take_draft(library: Library, document: Document) -> bool:
    """The first release's drafts, and its `place`, each copied their file."""
    level = next(entries(field(document, "level", str))).level
    if level is None:
        raise ValueError("its level cannot be read")
    origin = optional(document, "origin", dict)
    if not origin:
        library.add(
            StoredPack.of(Pack.begun_with(NEW_NAME, level, optional(document, "path", str)))
        )
        return True
    old = _bookmark(origin)
    if origin.get("chapter") or origin.get("endless"):
        old = Bookmark(Pack.of(old.title, old.level))
    owner = _owner(library, old)
    source = rewritten(old.source, old.level, level, old.pack.saved.line_end)
    if owner.source == old.source:
        owner.rewrite(level)
    elif source not in owner.pack.sources:
        owner.pack.insert(owner.index + 1, source)
    return True


def _take_place(saves: Saves, library: Library, progress: Progress, document: Document) -> bool:
    if saves.names("bookmark"):
        return True
    old, chapter = _bookmark(document), optional(document, "chapter", str)
    plan = old.level.plan
    finished = bool(progress.best(fingerprint(plan))) and not progress.is_under_way(plan)
    if chapter:
        place = {"chapter": chapter, "index": old.index, "finished": finished}
    elif is_generated(document | {"downloaded": False}):
        place = bookmark_document(Bookmark(read_generated(document)), finished)
    else:
        owner = _owner(library, old)
        place = bookmark_document(owner, finished)
        library.keep(owner.pack)
    saves.store("bookmark", place)
    return True


def _owner(library: Library, old: Bookmark) -> Bookmark:
    """An old copy of a file on disk says nothing of what the file holds now."""
    for name, each in library.stored().items():
        if each.path and each.path == old.pack.path and (pack := library.get(name)):
            return old.moved_to(pack)
    return library.claim(old, with_changes=True)


def _bookmark(document: Document) -> Bookmark:
    stored = StoredPack.read(document | {"downloaded": False})
    pack = stored._replace(changed=_with_marked_titles(stored.text)).pack()
    index = field(document, "index", int)
    if not 0 <= index < len(pack.sources):
        raise ValueError("it names a level that is not there")
    return Bookmark(pack, index)


def _with_marked_titles(text: str) -> Sources | None:
    """The first release took for a title some text that now needs its ';'.

    That is added as an unsaved change, since the file on disk still lacks it.
    """
    numbers = {mistake.line for entry in entries(text) for mistake in entry.mistakes}
    lines = (f"; {x}" if n in numbers else x for n, x in enumerate(split_lines(text), 1))
    return cut_into_levels(cut_into_levels(text).line_end.join(lines)).sources if numbers else None
