import tomllib
from hashlib import sha256

import pytest

from tombtumble.core.solver.search import solve
from tombtumble.files.reader import read_levels
from tombtumble.resources import shipped_levels
from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.play.progress import fingerprint

CAMPAIGN = Campaign(shipped_levels)
LEVELS = {each.file: read_levels(shipped_levels(each.file)) for each in CAMPAIGN.chapters}
ALL_LEVELS = [level for levels in LEVELS.values() for level in levels]
CHAMBERS, STAGES, EXPEDITION = (
    [level for file, levels in LEVELS.items() if file.startswith(folder) for level in levels]
    for folder in ("pyramids/", "stages/", "expedition/")
)
each_group = pytest.mark.parametrize("group", CAMPAIGN.chapters, ids=lambda group: group.file)


def test_the_released_levels_are_unchanged():
    """Stars belong to a level's content."""
    contents = "".join(fingerprint(level.plan) for level in CHAMBERS + STAGES)
    assert sha256(contents.encode()).hexdigest()[:16] == "d135d45e5338460d"
    acts = tomllib.loads(shipped_levels("released.toml"))["act"]
    assert all(CAMPAIGN.find(level) for act in acts for level in act["levels"])
    contents = "".join(level for act in acts[:10] for level in act["levels"])
    assert sha256(contents.encode()).hexdigest()[:16] == "0c33dc3017a0e4a9"


@each_group
def test_each_par_is_the_answer(group):
    assert [solve(level.plan.rules()).answer for level in LEVELS[group.file]] == group.pars
    assert min(group.pars) > 0


@each_group
def test_every_piece_matters(group):
    idle = [
        (level.title, piece)
        for level, par in zip(LEVELS[group.file], group.pars, strict=True)
        for piece, _, plan in level.plan.without_each_piece()
        if solve(plan.rules()).answer == par
    ]
    assert idle == []


def test_the_stages_use_every_length_from_2_to_9():
    assert {level.plan.length for level in STAGES} == set(range(2, 10))


def test_the_boards_fit_a_small_screen():
    assert max(level.plan.size for level in CHAMBERS) <= 10
    assert max(max(level.plan.shape) for level in STAGES) <= 25


def test_titles_are_short_and_all_different():
    titles = [level.title for level in ALL_LEVELS]
    assert len(set(titles)) == len(titles)
    assert all(0 < len(title) <= 28 for title in titles)


def test_an_introduction_is_one_short_line():
    intros = [level.intro for level in ALL_LEVELS if level.intro]
    assert all(len(intro) == 1 and len(intro[0]) <= 90 for intro in intros)


def maze_pieces(maze):
    marks = "".join(maze.rows)
    return {*marks} | {f"several {mark}" for mark in "MKG" if marks.count(mark) > 1}


def stage_pieces(stage):
    return {
        *set("#_^").intersection("".join(stage.rows)),
        *(each.kind for each in (*stage.barriers.values(), *stage.switches.values())),
        *(effect.verb for switch in stage.switches.values() for effect in switch.effects),
        "long" if stage.length > 2 else "short",
    }


@pytest.mark.parametrize("levels", [CHAMBERS, STAGES, EXPEDITION])
def test_a_piece_first_appears_in_a_short_level_with_an_introduction(levels):
    known = set()
    for level in levels:
        pieces = (maze_pieces if level.plan.puzzle == "maze" else stage_pieces)(level.plan)
        if new := {x for x in pieces - known if levels is not EXPEDITION or "several" not in x}:
            assert level.intro, (level.title, new)
            assert solve(level.plan.rules()).answer < 16 or new == {"Z"}, level.title
        known |= pieces


def essence(plan):
    """The least of the 8 turned and mirrored grids, with letters that are only names made alike."""
    rows = [row.replace("|", "-") for row in plan.rows]
    if plan.puzzle == "block":
        alike = dict.fromkeys(plan.barriers, "a") | dict.fromkeys(plan.switches, "A")
        rows = [row.translate(str.maketrans(alike)) for row in rows]
    grids = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        grids += [tuple(rows), tuple(rows[::-1])]
    return min(grids)


def test_no_level_repeats_another_even_mirrored_or_turned():
    assert len({essence(level.plan) for level in ALL_LEVELS}) == len(ALL_LEVELS)


@pytest.mark.parametrize("name", ["maze", "stage", "mixed"])
def test_the_examples_can_be_won(name):
    levels = read_levels(shipped_levels(f"examples/{name}.txt"))
    assert all(solve(level.plan.rules()).answer > 0 for level in levels)
