"""`window` is the pygame host, at its title, with ways to send it real events."""

import pygame
import pytest

from tombtumble.core.solver.search import solve
from tombtumble.hosts.desktop.window import Desktop

ARROWS = {"U": pygame.K_UP, "D": pygame.K_DOWN, "L": pygame.K_LEFT, "R": pygame.K_RIGHT}


class Window(Desktop):
    def send(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.step(1 / 60)
        while self.app.work():
            pass

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.step(0.05)

    def press(self, *keys, mod=0):
        for key in keys:
            self.send(pygame.KEYDOWN, key=key, mod=mod)
            self.send(pygame.KEYUP, key=key, mod=mod)

    def click_at(self, point):
        position = [along * self.app.frame(0).scale for along in point]
        self.send(pygame.MOUSEMOTION, pos=(0, 0))  # as a hand would, so that it is no double click
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.send(kind, button=pygame.BUTTON_LEFT, pos=position)

    def click(self, label):
        self.click_at(next(r for r, command in self.app.buttons if command.label == label).centre)

    def win(self):
        moves = solve(self.app.screen.rules).moves
        self.press(*(ARROWS.get(move, pygame.K_SPACE) for move in moves))
        return self.window.title


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    window = Window((960, 600))
    pygame.event.clear()
    window.step(0)
    yield window
    window.window.destroy()
