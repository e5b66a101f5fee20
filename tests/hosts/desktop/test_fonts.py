import unicodedata

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tombtumble.hosts.desktop import art, fonts

WHITE = 255, 255, 255
SYSTEM_LETTERS = {"Droid Sans Fallback": "迷宫ミイラ", "Malgun Gothic": "미로", "Arial": "אבג"}


def write_font(path, letters):
    """Each letter is one em wide, and a triangle of its own height."""
    names, glyphs = {ord(letter): f"uni{ord(letter):X}" for letter in letters}, {}
    for number, name in enumerate([".notdef", *names.values()], 1):
        pen = TTGlyphPen(None)
        pen.moveTo((0, 0))
        pen.lineTo((500, 100 * number))
        pen.lineTo((1000, 0))
        pen.closePath()
        glyphs[name] = pen.glyph()
    font = FontBuilder(unitsPerEm=1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.save(path)
    return path


@pytest.fixture(autouse=True)
def system_fonts(tmp_path, monkeypatch):
    """The path of each family, in place of the machine's."""
    paths = {name: write_font(tmp_path / name, letters) for name, letters in SYSTEM_LETTERS.items()}
    monkeypatch.setattr(pygame.font, "match_font", paths.get)
    forget_fonts()
    yield paths
    forget_fonts()


def forget_fonts():
    fonts._file.cache_clear()
    art.text_width.cache_clear()


def pixels(text):
    return pygame.image.tobytes(art.text_picture(text, "display", 40, WHITE), "RGBA")


@pytest.mark.parametrize("title", ["迷宫", "ミイラ", "미로", "Жук"])
def test_letters_that_the_font_lacks_are_not_all_one_box(title):
    assert len({pixels(letter) for letter in title}) == len(title)
    assert pixels(unicodedata.normalize("NFD", title)) == pixels(title)


def test_a_system_with_no_korean_font_shows_boxes_for_korean_alone(system_fonts):
    del system_fonts["Malgun Gothic"]
    assert pixels("미") == pixels("로")
    assert pixels("迷") != pixels("宫")


def test_a_mixed_title_keeps_our_latin_letters_and_is_as_wide_as_measured():
    title = "Tomb 迷宫 2"
    assert [run.text for run in fonts.runs(title, "display")] == ["Tomb ", "迷宫", " 2"]
    assert art.text_width("迷宫", "display") == pytest.approx(2, abs=0.05)
    width = art.text_picture(title, "display", 40, WHITE).width
    assert width == pytest.approx(40 * art.text_width(title, "display"), rel=0.02)


def test_hebrew_runs_from_right_to_left_round_its_numbers():
    assert [run.text for run in fonts.runs("אב 12 ג", "text")] == ["ג", " 12 ", "אב"]
    word, first = (art.text_picture(text, "text", 40, WHITE) for text in ("אב", "א"))
    right = word.subsurface(word.width - first.width, 0, first.width, first.height)
    assert right.get_bounding_rect() == first.get_bounding_rect()
    assert pixels("א") != pixels("ב")


def test_latin_text_does_not_list_the_systems_fonts(monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda _: pytest.fail("start-up would wait"))
    assert any(pixels("Tomb & Tumble: café, 3 × 3 — “won”…"))


@pytest.mark.parametrize("text", ["\U0010fffd", "\u200b", "a\u200bb", "😀", "\t"])
def test_a_letter_that_no_font_has_does_not_stop_the_game(text):
    assert art.text_picture(text, "text", 20, WHITE).height == 40
