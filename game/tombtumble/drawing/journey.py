"""The Expedition's map. `tools/art/journey` paints the land round the trails given here."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tombtumble.drawing.easing import between
from tombtumble.drawing.shapes import Box, Drawing, Layer, Point, Rect, Sprite, rgb
from tombtumble.drawing.theme import NIGHT

ART = "places/journey"
MORNING = rgb(0xFFB070, 0.12)
BLEED = 160  # of land round a chart, for areas of another shape
SITE = 106  # which is 44 points in an area 360 wide
DOOR_FOOT, DOOR_SCALE = 424, 0.26
FLOORS = ((-74, 280), (74, 280), (0, 172))  # of the chambers, across from the pyramid's axis
JAMB = [(-165, -62), (-165, -162), (-165, -262), (-104, -352)]
SOCKETS = [*JAMB, (0, -352), *((-x, y) for x, y in reversed(JAMB))]


class Stop(NamedTuple):
    seal: str  # such as "seal-door"
    won: list[bool]  # one for each level
    sealed: bool  # its seal has been won


class View(NamedTuple):
    """Where a picture's origin is in the window, and how many points one of its units takes."""

    x: float
    y: float
    unit: float

    def at(self, x: float, y: float) -> Point:
        return self.x + x * self.unit, self.y + y * self.unit

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        return Rect(*self.at(x, y), width * self.unit, height * self.unit)

    def square(self, x: float, y: float, size: float) -> Rect:
        return self.rect(x - size / 2, y - size / 2, size, size)


class Chart(NamedTuple):
    name: str
    width: int
    height: int
    axis: int  # of the pyramid
    moon: Point
    legs: Sequence[Sequence[Point]]  # the trail to the foot of each landmark outside it


WIDE = Chart("wide", 860, 720, 600, (330, 92), (
    ((62, 668), (100, 700), (160, 704), (208, 686)),
    ((208, 686), (270, 664), (330, 704), (402, 690)),
    ((402, 690), (460, 674), (540, 674), (570, 696), (628, 692)),
    ((628, 692), (720, 700), (815, 676), (822, 622), (776, 598)),
    ((776, 598), (700, 586), (660, 546), (572, 550)),
    ((572, 550), (490, 552), (440, 532), (400, 556), (352, 552)),
    ((352, 552), (290, 546), (230, 572), (146, 542)),
    ((146, 542), (50, 530), (24, 440), (150, 388), (52, 338), (100, 280), (138, 246)),
    ((138, 246), (190, 280), (160, 330), (214, 372), (226, 414), (296, 412)),
))  # fmt: skip
TALL = Chart("tall", 660, 860, 408, (210, 84), (
    ((44, 806), (70, 840), (130, 846), (176, 828)),
    ((176, 828), (236, 806), (290, 846), (356, 834)),
    ((356, 834), (410, 818), (480, 816), (510, 836), (560, 828)),
    ((560, 828), (640, 826), (644, 740), (626, 690), (572, 666)),
    ((572, 666), (510, 660), (470, 690), (384, 684)),
    ((384, 684), (320, 680), (280, 704), (214, 690)),
    ((214, 690), (140, 696), (70, 668), (120, 620), (92, 586)),
    ((92, 586), (20, 570), (16, 470), (100, 416), (24, 356), (56, 290), (88, 250)),
    ((88, 250), (132, 290), (104, 350), (126, 440), (180, 536), (258, 526)),
))  # fmt: skip


def sites(area: Rect) -> list[Rect]:
    """The touch targets of the twelve landmarks."""
    chart, view = _fitted(area)
    return [view.square(x, y, SITE) for x, y in _centres(chart)]


def journey(
    area: Rect, stops: list[Stop], at: tuple[int, int], chosen: int, lit: int | None, clock: float
) -> Drawing:
    """`at` is the explorer's act and level; `chosen` is open, and `lit` is pointed at."""
    chart, view = _fitted(area)
    centres = _centres(chart)
    state = tuple((stop.seal, *stop.won, stop.sealed) for stop in stops)
    drawing: Drawing = [Layer(("journey", state), area, lambda: _still(area, stops), opaque=True)]
    if lit is not None and lit != chosen:
        drawing.append(Sprite(f"{ART}/lit.svg", view.square(*centres[lit], 150)))
    drawing.append(Sprite(f"{ART}/chosen.svg", view.square(*centres[chosen], 150)))
    won = [(stop.seal, *centres[act]) for act, stop in enumerate(stops) if stop.sealed]
    drawing += [seal(name, view, x - 46, y - 42, 40) for name, x, y in won]
    marks = _waymarks(chart, at[0], len(stops[at[0]].won))
    x, y = marks[min(at[1], len(marks) - 1)]
    westward = marks[-1][0] < marks[0][0]
    camp = View(*view.at(*chart.legs[0][0]), view.unit)
    return [
        *drawing,
        glow(camp.square(22, -12, 50), flicker(clock)),
        glow(view.square(x, y - 20, 84), 0.6 + 0.2 * math.sin(2 * clock)),
        Sprite(f"{ART}/explorer-0.svg", view.rect(x - 20, y - 54, 40, 56), mirrored=westward),
    ]


def trail(leg: Sequence[Point]) -> Sequence[Point]:
    """A leg with its corners rounded."""
    for _ in range(4):
        cuts = [_part_way(a, b, share) for a, b in pairwise(leg) for share in (0.25, 0.75)]
        leg = [leg[0], *cuts, leg[-1]]
    return leg


def gateway(view: View, opened: float) -> Drawing:
    """The door with empty sockets, about the middle of its threshold."""
    slide = 106 * opened
    return [
        Sprite(f"{ART}/beyond.svg", view.rect(-115, -305, 230, 305)),
        Sprite(f"{ART}/leaf.svg", view.rect(-112 - slide, -304, 113, 304)),
        Sprite(f"{ART}/leaf.svg", view.rect(slide - 1, -304, 113, 304), mirrored=True),
        Sprite(f"{ART}/frame.svg", view.rect(-260, -480, 520, 490)),
    ]


def seal(name: str, view: View, x: float, y: float, size: float, alpha: float = 1) -> Sprite:
    """Centred on its disc, which hangs below a loop."""
    return Sprite(f"treasures/{name}.svg", view.square(x, y - 0.05 * size, size), alpha)


def glow(rect: Rect, alpha: float) -> Sprite:
    return Sprite("scenery/glow.png", rect, alpha)


def flicker(clock: float) -> float:
    return 0.6 + 0.14 * math.sin(7 * clock) + 0.08 * math.sin(17 * clock)


def spread(name: str, rect: Rect, width: float) -> Drawing:
    """A picture, and its reflections to either side for as far as a layer's width needs them."""
    step = rect.width - 1
    copies = range(math.floor(-rect.x / step), math.ceil((width - rect.x) / step))
    return [Sprite(f"{ART}/{name}.webp", rect.moved(n * step, 0), 1, n % 2 == 1) for n in copies]


def _fitted(area: Rect) -> tuple[Chart, View]:
    unit, chart = max((min(area.width / c.width, area.height / c.height), c) for c in (WIDE, TALL))
    whole = Rect.around(area.centre, chart.width * unit, chart.height * unit)
    return chart, View(whole.x, whole.y, unit)


def _centres(chart: Chart) -> list[Point]:
    outside = [(leg[-1][0], leg[-1][1] - 48) for leg in chart.legs]
    return [*outside, *((chart.axis + x, y - 30) for x, y in FLOORS)]


def _part_way(start: Point, end: Point, share: float) -> Point:
    return between(start[0], end[0], share), between(start[1], end[1], share)


@cache
def _waymarks(chart: Chart, act: int, count: int) -> list[Point]:
    if act >= len(chart.legs):
        x, y = FLOORS[act - len(chart.legs)]
        return [(chart.axis + x + 14 * (n - (count - 1) / 2), y + 9) for n in range(count)]
    steps = list(pairwise(trail(chart.legs[act])))
    gap = sum(math.dist(*step) for step in steps) / count
    marks, ahead = [], 0.7 * gap
    for start, end in steps:
        while ahead < math.dist(start, end):
            marks.append(_part_way(start, end, ahead / math.dist(start, end)))
            ahead += gap
        ahead -= math.dist(start, end)
    return marks


def _still(area: Rect, stops: list[Stop]) -> Drawing:
    frame = Rect(0, 0, area.width, area.height)
    chart, view = _fitted(frame)
    land = view.rect(0, 0, chart.width, chart.height).inset(-BLEED * view.unit)
    door = View(*view.at(chart.axis, DOOR_FOOT), DOOR_SCALE * view.unit)
    opened = all(stop.sealed for stop in stops[: len(SOCKETS)])
    drawing = [Box(frame, NIGHT), *spread(chart.name, land, area.width), *gateway(door, opened)]
    if all(stop.sealed for stop in stops):
        drawing += _morning(frame, view, chart)
    if opened:
        drawing += [glow(door.square(0, -140, 620), 0.6), glow(door.rect(-330, -70, 660, 220), 0.9)]
    for act, stop in enumerate(stops):
        for mark, won in zip(_waymarks(chart, act, len(stop.won)), stop.won, strict=True):
            rect = view.square(*mark, 24 if act < len(SOCKETS) else 19)
            drawing.append(Sprite(f"{ART}/waymark{'-won' * won}.svg", rect))
        if stop.sealed and act < len(SOCKETS):
            drawing.append(seal(stop.seal, door, *SOCKETS[act], 100))
    return drawing


def _morning(frame: Rect, view: View, chart: Chart) -> Drawing:
    """The journey is over, and the sun stands where the moon was."""
    sun = Sprite(f"{ART}/sun.svg", view.square(*chart.moon, 260))
    return [Box(frame, MORNING), glow(view.square(*chart.moon, 1300), 0.85), sun]
