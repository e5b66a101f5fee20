import re
import textwrap
from urllib.parse import quote

import pytest
from files.damage import damaged
from hypothesis import given
from hypothesis import strategies as st
from samples import MAZE, SPLIT, STAGE, level_of

from tombtumble.core.source import InputError
from tombtumble.files.links import (
    LINK_LIMIT,
    Link,
    is_link,
    is_local,
    make_link,
    make_pack_link,
    parse_link,
)

SITE = "https://example.org/"
LINK = make_link(SITE, level_of(SPLIT), "RR")
PACK = make_pack_link(SITE, "Tom & Zoë 100%", MAZE + STAGE)


def test_a_version_1_link_opens():
    link = "https://example.org/#v=1&moves=RR&level=eNqzVvDPS1Uoyi_nMlQwUTDiCtbTc-cCADw_BOEA"
    assert parse_link(link) == Link("; One row\n1 4 2\nS..G\n", moves="RR")


def test_a_link_holds_a_pack_or_a_view():
    assert parse_link(PACK) == Link(MAZE + STAGE, "Tom & Zoë 100%")
    link = make_link(SITE, level_of(STAGE), "right x 2", search=True, controls=False)
    assert parse_link(link) == Link(STAGE, None, "RR", search=True, controls=False)


@pytest.mark.parametrize(
    "message",
    [
        "try this #3: {0} it took me ages & I lost, v=sad",
        "[12:30] Sam: <{0}>\n2\nReply",
        "[{0}]({0}).",
        "{0} a",
        "{0} abc",
        "“{0}”!",
    ],
)
@pytest.mark.parametrize("link", [LINK, PACK])
def test_a_link_opens_with_chat_round_it(message, link):
    wrapped = "\n> ".join(textwrap.wrap(link, 40))
    for form in (link, wrapped, link.replace("&", "&amp;")):
        assert is_link(message.format(form))
        assert parse_link(message.format(form)) == parse_link(link)


@pytest.mark.parametrize("link", [LINK, LINK.replace("#", "%23"), quote(PACK, safe=":/")])
@pytest.mark.parametrize("wrap", ["", "\n", " \r\n> > "])
def test_a_mail_program_may_escape_a_link_and_wrap_it_anywhere(link, wrap):
    for place in range(len(link)):
        message = f"Try this:\n{link[:place]}{wrap}{link[place:]}\nSam"
        assert is_link(message)
        assert parse_link(message) in (parse_link(LINK), parse_link(PACK))


def test_a_file_that_mentions_a_link_is_a_file():
    assert not is_link(f"; {LINK}\n{STAGE}")
    assert not is_link(f"; {LINK}\n41\n")


@given(damaged(st.just(LINK)))
def test_a_damaged_link_gives_its_level_or_a_message(link):
    try:
        assert parse_link(link).level == level_of(SPLIT)
    except InputError as error:
        assert re.search("link|move|count", error.mistake.cause)


@pytest.mark.parametrize("link", [LINK, PACK])
def test_every_cut_of_a_link_is_noticed(link):
    for length in range(len(link) - 2):  # the last two characters are spare
        with pytest.raises(InputError, match="cut off"):
            parse_link(link[:length])


def test_oversized_newer_and_several_links_are_refused():
    with pytest.raises(InputError, match="limit"):
        parse_link("#v=1&level=" + "A" * (LINK_LIMIT + 1))
    with pytest.raises(InputError, match="limit"):
        make_pack_link("", "", STAGE * 10_000)
    with pytest.raises(InputError, match="newer version"):
        parse_link("#v=3&level=AAAA")
    with pytest.raises(InputError, match="more than one link"):
        parse_link(f"{LINK} or {PACK}")


def test_only_this_computers_addresses_are_local():
    sites = ["http://127.0.0.1:8129/", "http://localhost/#v=1", "https://localhost.example/", SITE]
    assert list(map(is_local, sites)) == [True, True, False, False]
