"""A pack as a document in the saves."""

from __future__ import annotations

from itertools import chain, pairwise
from typing import NamedTuple

from tombtumble.files.rewriting import Sources, cut_into_levels
from tombtumble.session.contents import Contents, Identity, identified, merged
from tombtumble.session.history import History
from tombtumble.session.packs import Pack, reading_of
from tombtumble.session.saves import Document, field, optional

LONGEST_STORED = 1_000_000  # characters; a browser gives a whole site only a few million


class StoredPack(NamedTuple):
    name: str
    path: str | None
    downloaded: bool
    retyped: bool
    earlier: tuple[int, ...]
    text: str  # as it was last opened, saved, downloaded or retyped
    identities: tuple[Identity, ...]  # of the levels of `text`
    changed: Sources | None  # its levels, unless they are those of `text`
    changed_identities: tuple[Identity, ...]

    @classmethod
    def of(cls, pack: Pack, open_level: int = 0) -> StoredPack:
        facts = pack.name, pack.path, pack.downloaded, pack.retyped, pack.earlier
        saved = cls(*facts, pack.saved.text, pack.saved_contents.identities, None, ())
        whole = saved._holding(pack.saved_contents, pack.contents)
        return whole._excerpt(pack, open_level) if is_large(pack) else whole

    @classmethod
    def read(cls, document: Document) -> StoredPack:
        text, levels = field(document, "text", str), optional(document, "changed", list)
        return cls(
            field(document, "name", str),
            optional(document, "path", str),
            field(document, "downloaded", bool),
            bool(optional(document, "retyped", bool)),
            _numbers(document, "earlier"),
            text,
            _numbers(document, "identities"),
            tuple(_source(text, level) for level in levels) if levels else None,
            _numbers(document, "changed_identities"),
        )

    @property
    def saved_contents(self) -> Contents:
        """Version 2.0.0 stored no identities."""
        sources = cut_into_levels(self.text).sources
        known = len(set(self.identities)) == len(self.identities) == len(sources)
        return Contents(self.identities, sources) if known else Contents.numbered(sources)

    @property
    def contents(self) -> Contents:
        identities, sources = self.changed_identities, self.changed
        if not sources:
            return self.saved_contents
        known = len(set(identities)) == len(identities) == len(sources)
        return Contents(identities, sources) if known else identified(sources, self.saved_contents)

    @property
    def unsaved(self) -> bool:
        return self.retyped or self.changed is not None

    @property
    def only_copy(self) -> bool:
        """Whether it may hold work that is nowhere else."""
        return self.downloaded or self.unsaved

    def document(self) -> Document:
        """A level that `text` holds is written as where it starts and stops there."""
        if self.changed is None:
            return self._asdict()
        saved = cut_into_levels(self.text)
        spans = dict(zip(saved.sources, saved.spans, strict=True))
        return self._asdict() | {"changed": [spans.get(each, each) for each in self.changed]}

    def pack(self) -> Pack:
        """The unsaved changes come back as one change, which can be undone."""
        if not self.contents.sources:
            raise ValueError("it holds no level")
        if self.changed and not self.identities and _is_unfinished_board(self.text):
            return self._replace(text="").pack()  # version 2.0.0 counted the empty board as saved
        pack = Pack(self.name, cut_into_levels(self.text))
        self.put_into(pack)
        if pack.saved.sources:
            contents, pack.history = pack.contents, History(pack.saved_contents)
            pack.change(contents, first_changed(pack.saved.sources, contents.sources))
        return pack

    def put_into(self, pack: Pack) -> None:
        pack.name, pack.path, pack.downloaded, pack.retyped, pack.earlier = self[:5]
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
        return self._replace(name=name, text=text, earlier=())._holding(base, kept)


def is_large(pack: Pack) -> bool:
    return len(pack.saved.text) > LONGEST_STORED and not pack.is_text


def first_changed(saved: Sources, sources: Sources) -> int:
    differing = (n for n, source in enumerate(sources) if (source,) != saved[n : n + 1])
    return next(differing, 0)


def combined(base: StoredPack, theirs: StoredPack, mine: StoredPack) -> StoredPack:
    """What two windows have each made of one pack. The text round the levels is the saver's."""
    i_saved = (mine.text, mine.path, mine.downloaded) != (base.text, base.path, base.downloaded)
    saver, other = (mine, theirs) if i_saved else (theirs, mine)
    ending = cut_into_levels(other.text).ending
    known = ending.strip() in saver.text or ending == cut_into_levels(base.text).ending
    both = saver._replace(
        name=theirs.name if mine.name == base.name else mine.name,
        retyped=saver.retyped or not known,
        earlier=tuple(dict.fromkeys(theirs.earlier + mine.earlier)),
        text=saver.text if known else saver.text + ending,
    )
    return both._holding(both.saved_contents, merged(base.contents, theirs.contents, mine.contents))


def combined_documents(base: Document | None, theirs: Document, mine: Document) -> Document:
    other, own = StoredPack.read(theirs), StoredPack.read(mine)
    first = StoredPack.read(base) if base else own._replace(changed=None)
    return combined(first, other, own).document()


def _is_unfinished_board(text: str) -> bool:
    file = cut_into_levels(text)
    return bool(file.mistake) and reading_of(text).whole


def _numbers(document: Document, name: str) -> tuple[int, ...]:
    return tuple(each for each in optional(document, name, list) or () if isinstance(each, int))


def _source(text: str, level: object) -> str:
    match level:
        case str():
            return level
        case [int(start), int(stop)]:
            return text[start:stop]
    raise ValueError("a level is of the wrong kind")
