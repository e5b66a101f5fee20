from hypothesis import given
from hypothesis import strategies as st

from tombtumble.session.packs.contents import Contents, identified, merged

BASE = Contents.numbered(tuple("abc"))


def as_file(letters):
    return identified(tuple(letters), BASE)


def test_a_level_is_known_by_its_text_its_title_or_its_place():
    known = Contents.numbered(("; One\n1", "; Two\n2", "3", "4"))
    found = identified(("3", "changed", "; Two\nchanged", "new", "; One\n1"), known)
    assert [found.identities[index] for index in (0, 1, 2, 4)] == [2, 3, 1, 0]
    assert found.identities[3] not in known.identities


def test_changes_to_different_levels_merge_in_place():
    assert merged(BASE, as_file("xabC"), as_file("Abc")).sources == tuple("xAbC")
    assert merged(BASE, as_file("cab"), as_file("aBc")).sources == tuple("caB")
    assert merged(BASE, as_file("aBc"), as_file("cxab")).sources == tuple("cxaB")


def test_a_change_outweighs_a_deletion_and_two_changes_are_both_kept():
    assert merged(BASE, as_file("ac"), as_file("aBc")).sources == tuple("aBc")
    assert merged(BASE, as_file("aXc"), as_file("aBc")).sources == tuple("aBXc")


VERSIONS = st.dictionaries(st.integers(0, 5), st.sampled_from("abcdefg"), min_size=1)


@given(VERSIONS, VERSIONS, VERSIONS)
def test_a_merge_drops_only_what_one_side_took_away(base, theirs, mine):
    both = merged(*map(Contents.of, (base, theirs, mine)))
    sides = [(theirs, mine), (mine, theirs)]
    wanted = {
        x for one, other in sides for n, x in one.items() if x != base.get(n) or x == other.get(n)
    }
    assert wanted <= set(both.sources) <= {*theirs.values(), *mine.values()}
