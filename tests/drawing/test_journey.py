from itertools import combinations

import pytest

from tombtumble.drawing import finale
from tombtumble.drawing.journey import Stop, journey, sites
from tombtumble.drawing.shapes import Layer, Rect, Sprite
from tombtumble.resources import ASSETS

MOTIFS = "door plumb blades waves steps twins key horizon sun stone socket heart"
SEALS = [f"seal-{motif}" for motif in MOTIFS.split()]
LEVELS = [6, 7, 6, 7, 6, 7, 6, 7, 6, 8, 8, 8]
AREAS = [Rect(7, 11, w, h) for w in (360, 390, 520, 860, 1500) for h in (330, 390, 500, 720, 1100)]
WINDOWS = [Rect(0, 0, 1280, 720), Rect(0, 0, 390, 844), Rect(0, 0, 844, 390), Rect(0, 0, 360, 640)]


def stops(sealed):
    return [Stop(SEALS[act], [act < sealed] * LEVELS[act], act < sealed) for act in range(12)]


def sprites(drawing, word=""):
    found = []
    for shape in drawing:
        if isinstance(shape, Layer):
            found += sprites(shape.shapes(), word)
        elif isinstance(shape, Sprite) and word in shape.name:
            found.append(shape)
    return found


def inside(rect, area):
    return area.holds((rect.x, rect.y)) and area.holds((rect.right, rect.bottom))


@pytest.mark.parametrize("area", AREAS, ids=str)
def test_sites_fit_a_finger_and_keep_clear_of_each_other_and_of_back(area):
    targets = sites(area)
    assert len(targets) == 12
    assert all(min(site.width, site.height) >= 44 and inside(site, area) for site in targets)
    back = Rect(area.x, area.y, 56, 56)
    assert not any(a.meets(b) for a, b in combinations([back, *targets], 2))


@pytest.mark.parametrize("area", [Rect(0, 0, 860, 720), Rect(0, 0, 390, 500)])
def test_each_level_has_a_waymark_on_which_the_explorer_stands(area):
    places = [(act, level) for act, count in enumerate(LEVELS) for level in range(count)]
    drawing = journey(area, stops(2), (0, 0), 0, None, 0)
    assert len(sprites(drawing, "waymark-won")) == 13
    for at, mark in zip(places, sprites(drawing, "waymark"), strict=True):
        (figure,) = sprites(journey(area, stops(2), at, 0, None, 0)[1:], "explorer")
        assert figure.rect.holds(mark.rect.centre)
        assert inside(figure.rect, area)


def test_the_door_on_the_map_opens_with_the_ninth_seal():
    def gap(sealed):
        left, right = sprites(journey(AREAS[0], stops(sealed), (0, 0), 0, None, 0), "leaf")
        return right.rect.x - left.rect.right

    assert gap(8) <= 0 < gap(9)


def test_the_door_stays_shut_while_a_seal_is_missing():
    def lit(seals):
        return sprites(finale.door(WINDOWS[0], seals, finale.DOOR_SECONDS, 0), "light")

    assert lit(SEALS[:9])
    assert not lit([None, *SEALS[1:9]])


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_the_scenes_come_to_rest_and_leave_room_for_words(window):
    door = finale.door(window, SEALS[:9], finale.DOOR_SECONDS, 0)
    assert sprites(door) == sprites(finale.door(window, SEALS[:9], 1000, 0))
    between_words = Rect(0, 70, window.width, window.height - 240)
    assert all(inside(each.rect, between_words) for each in sprites(door, "seal-"))

    ending = finale.ending(window, SEALS, finale.ENDING_SECONDS, 0)
    assert sprites(ending) == sprites(finale.ending(window, SEALS, 1000, 0))
    across, down = (400, 0) if window.width > window.height else (0, 380)
    stage = Rect(0, 0, window.width - across, window.height - down)
    figures = [s for s in sprites(ending, "seal-") + sprites(ending, "explorer") if s.alpha]
    assert len(figures) == 13
    assert all(inside(each.rect, stage) for each in figures)


def test_every_picture_exists():
    drawing = [shape for area in AREAS for shape in journey(area, stops(12), (0, 0), 0, 1, 0)]
    for tenths in range(61):
        drawing += finale.door(WINDOWS[0], SEALS[:9], tenths / 10, 0)
        drawing += finale.ending(WINDOWS[0], SEALS, tenths / 10, 0)
    assert all((ASSETS / "art" / name).is_file() for name in {s.name for s in sprites(drawing)})
