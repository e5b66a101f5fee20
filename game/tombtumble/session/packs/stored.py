"""A pack as a document in the saves."""

from __future__ import annotations

from itertools import chain, pairwise
from typing import NamedTuple

from tombtumble.files.rewriting import Sources, cut_into_levels
from tombtumble.session.packs.contents import NOTHING, Contents, Identity, identified, merged
from tombtumble.session.packs.history import History
from tombtumble.session.packs.origins import NOWHERE, Download, File
from tombtumble.session.packs.pack import Pack
from tombtumble.session.saves import Document, field, items, optional

LONGEST_STORED = 1_000_000  # characters; a browser gives a whole site only a few million


class StoredPack(NamedTuple):
    name: str
    origin: File | Download
    text: str  # as it was last opened, saved or downloaded
    identities: tuple[Identity, ...]  # of the levels of `text`
    changed: Sources | None  # its levels, unless they are those of `text`
    changed_identities: tuple[Identity, ...]

    @classmethod
    def of(cls, pack: Pack, open_level: int = 0) -> StoredPack:
        origin = File(pack.path) if pack.path else pack.download
        saved = cls(pack.name, origin, pack.saved.text, pack.saved_contents.identities, None, ())
        whole = saved._holding(pack.saved_contents, pack.contents)
        return whole._excerpt(pack, open_level) if is_large(pack) else whole

    @classmethod
    def read(cls, document: Document) -> StoredPack:
        text, levels = field(document, "text", str), optional(document, "changed", list)
        return cls(
            field(document, "name", str),
            _read_origin(field(document, "origin", dict)),
            text,
            items(document, "identities", int),
            tuple(_source(text, level) for level in levels) if levels else None,
            items(document, "changed_identities", int),
        )

    @property
    def path(self) -> str | None:
        return self.origin.path if isinstance(self.origin, File) else None

    @property
    def download(self) -> Download:
        return self.origin if isinstance(self.origin, Download) else NOWHERE

    @property
    def saved_contents(self) -> Contents:
        return _paired(self.identities, cut_into_levels(self.text).sources, NOTHING)

    @property
    def contents(self) -> Contents:
        saved = self.saved_contents
        return _paired(self.changed_identities, self.changed, saved) if self.changed else saved

    @property
    def unsaved(self) -> bool:
        return self.download.retyped or self.changed is not None

    @property
    def only_copy(self) -> bool:
        """Whether it may hold work that is nowhere else."""
        return self.download.downloaded or self.unsaved

    def document(self) -> Document:
        """A level that `text` holds is written as where it starts and stops there."""
        document = self._asdict() | {"origin": self.origin._asdict()}
        if self.changed is None:
            return document
        saved = cut_into_levels(self.text)
        spans = dict(zip(saved.sources, saved.spans, strict=True))
        return document | {"changed": [spans.get(each, each) for each in self.changed]}

    def pack(self) -> Pack:
        """The unsaved changes come back as one change, which can be undone."""
        if not self.contents.sources:
            raise ValueError("it holds no level")
        pack = Pack(self.name, cut_into_levels(self.text))
        self.put_into(pack)
        if pack.saved.sources:
            contents, pack.history = pack.contents, History(pack.saved_contents)
            pack.change(contents, first_changed(pack.saved.sources, contents.sources))
        return pack

    def put_into(self, pack: Pack) -> None:
        pack.name, pack.origin = self.name, self.origin
        pack.take_up(cut_into_levels(self.text), self.saved_contents, self.contents)

    def _holding(self, saved: Contents, contents: Contents) -> StoredPack:
        if contents.sources == saved.sources:
            return self._replace(
                identities=contents.identities, changed=None, changed_identities=()
            )
        return self._replace(
            identities=saved.identities,
            changed=contents.sources,
            changed_identities=contents.identities,
        )

    def _excerpt(self, pack: Pack, open_level: int) -> StoredPack:
        """Only what was made here, and the open level. Reloading its file puts back the rest.

        If that would not put the levels back in their order, it is the whole pack after all.
        """
        old, new = pack.saved_contents.by_identity(), pack.contents.by_identity()
        wanted = {pack.contents.identities[open_level]}
        wanted.update(x for x, source in new.items() if source in pack.made or source != old.get(x))
        if self.path:  # new neighbours tell where a level was put
            wanted.update(chain(*set(pairwise(new)) - set(pairwise(old))))
        kept = Contents.of({x: source for x, source in new.items() if x in wanted})
        base = Contents.of({x: source for x, source in old.items() if x in wanted or x not in new})
        if self.path and self.changed:
            reloaded = merged(base, identified(pack.saved.sources, base), kept)
            if reloaded.sources != pack.sources:
                return self
        name = self.name if self.path else f"Part of {self.name}"
        text = (pack.saved.line_end * 2).join(base.sources)
        origin = self.origin if self.path else self.download._replace(earlier=())
        return self._replace(name=name, origin=origin, text=text)._holding(base, kept)


def is_large(pack: Pack) -> bool:
    return len(pack.saved.text) > LONGEST_STORED


def first_changed(saved: Sources, sources: Sources) -> int:
    differing = (n for n, source in enumerate(sources) if (source,) != saved[n : n + 1])
    return next(differing, 0)


def combined(base: StoredPack, theirs: StoredPack, mine: StoredPack) -> StoredPack:
    """What two windows have each made of one pack. The text round the levels is the saver's."""
    saver = mine if (mine.text, mine.origin) != (base.text, base.origin) else theirs
    earlier = tuple(dict.fromkeys(theirs.download.earlier + mine.download.earlier))
    both = saver._replace(
        name=theirs.name if mine.name == base.name else mine.name,
        origin=saver.origin if saver.path else saver.download._replace(earlier=earlier),
    )
    return both._holding(both.saved_contents, merged(base.contents, theirs.contents, mine.contents))


def combined_documents(base: Document | None, theirs: Document, mine: Document) -> Document:
    other, own = StoredPack.read(theirs), StoredPack.read(mine)
    first = StoredPack.read(base) if base else own._replace(changed=None)
    return combined(first, other, own).document()


def _paired(identities: tuple[Identity, ...], sources: Sources, known: Contents) -> Contents:
    """Identities that do not fit their levels are no reason to lose those."""
    fit = len(set(identities)) == len(identities) == len(sources)
    return Contents(identities, sources) if fit else identified(sources, known)


def _read_origin(document: Document) -> File | Download:
    if path := optional(document, "path", str):
        return File(path)
    flags = (field(document, name, bool) for name in ("downloaded", "retyped"))
    return Download(items(document, "earlier", int), *flags)


def _source(text: str, level: object) -> str:
    match level:
        case str():
            return level
        case [int(start), int(stop)]:
            return text[start:stop]
    raise ValueError("a level is of the wrong kind")
