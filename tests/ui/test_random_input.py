"""Seeded random input, through every screen, at several window sizes."""

import random

import pygame
import pytest
from driver import Driver
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image, ImageChops
from samples import MAZE, SPLIT, level_texts

from tombtumble.core.solver.search import solve
from tombtumble.files.reader import entries
from tombtumble.hosts.desktop.painter import Painter
from tombtumble.resources import ASSETS

KEYS = [*"BCEGHIJKLMNOPRTUVXYZ ?", "Tab", "Enter", "Escape", "PageUp", "PageDown", "Home", "End"]
KEYS += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Ctrl+S", "Ctrl+C", "Ctrl+V"]
KEYS += ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", " "] * 4
SIZES = [(360, 640), (640, 360), (1000, 560), (320, 320), (700, 700)]


def poke(game, dice):
    """One random thing that a player might do."""
    app, roll = game.app, dice.random()
    point = dice.uniform(0, 900), dice.uniform(0, 640)
    if roll < 0.55:
        game.press(dice.choice(KEYS))
    elif roll < 0.78 and app.buttons:
        game.click_at(dice.choice(app.buttons).rect.centre)
    elif roll < 0.8 and (rules := getattr(game.screen, "rules", None)):
        moves = list(solve(rules).moves)
        moves.insert(dice.randint(0, len(moves)), dice.choice(rules.moves))
        app.paste("".join(moves))
    elif roll < 0.95:
        dice.choice([app.pointer_down, app.pointer_move, app.pointer_up])(*point)
    elif roll < 0.97:
        app.wheel(dice.choice((-1, 1)))
        app.retype_lines(dice.choice(["", "S..G", SPLIT]))
        app.retype(dice.choice(["", "a title", "; 3\t4"]))
    elif roll < 0.99:
        app.resize(*dice.choice(SIZES))
    else:
        app.open_bytes("levels.txt", dice.choice([MAZE + SPLIT, SPLIT, "nonsense"]).encode())
    for _ in range(dice.choice((0, 1, 20))):
        app.work()


@pytest.mark.parametrize("seed", range(4))
def test_nothing_crashes(seed):
    dice, game, painter, surface = (
        random.Random(seed),
        Driver(),
        Painter(),
        pygame.Surface((640, 640)),
    )
    random.seed(seed)  # for the endless mode
    visited = set()
    for step in range(1200):
        poke(game, dice)
        if dice.random() < 0.7:
            frame = game.app.frame(dice.choice((0.004, 0.016, 0.05)))
            assert frame.status
            for _, command in game.app.controls[0]:
                assert command.name
                assert not command.icon or (ASSETS / f"art/icons/{command.icon}.svg").exists()
            if step % 20 == 0:
                painter.paint(surface, frame.drawing, frame.scale)
        visited.add(type(game.screen))
    assert len(visited) >= 7


@pytest.mark.parametrize("seed", range(4))
def test_painting_only_what_changed_gives_the_picture_of_painting_everything(seed):
    dice, game, size = random.Random(seed), Driver(), (640, 400)
    random.seed(seed)
    game.open([MAZE, SPLIT][seed % 2])
    patched, whole = Painter(), Painter()
    surfaces = {painter: pygame.Surface(size) for painter in (patched, whole)}
    for step in range(300):
        if step % 6 == 5:
            poke(game, dice)
        game.app.resize(*size)
        frame = game.app.frame(0.03)
        patched.paint(surfaces[patched], frame.drawing, frame.scale)
        whole.compositor.forget()
        whole.paint(surfaces[whole], frame.drawing, frame.scale)
        if not (patched.compositor.whole and whole.compositor.whole):
            continue
        images = [
            Image.frombytes("RGB", size, pygame.image.tobytes(each, "RGB"))
            for each in surfaces.values()
        ]
        assert max(high for _, high in ImageChops.difference(*images).getextrema()) <= 6, step


@given(level_texts, st.lists(st.tuples(st.integers(0, 30), st.sampled_from("UDLR")), max_size=3))
def test_a_solution_with_stray_moves_can_be_pasted_and_watched(text, strays):
    assume(not next(entries(text)).mistakes)
    game = Driver().open(text)
    moves = list(solve(game.screen.rules).moves)
    for place, stray in strays:
        moves.insert(place, stray)
    game.app.paste("".join(moves))
    assert game.finish_work().wait(0.1).press("End").finish_work().status
