from types import SimpleNamespace

import pytest
from driver import Driver

from tombtumble.hosts import spare_time


class Bench:
    """A clock on which each slice of a job, and each step of a picture, takes a millisecond."""

    def __init__(self):
        self.now, self.slices, self.steps = 0, 0, 0
        self.game = Driver().open("1 4 2\nS..G")
        self.game.screen.job = self.job()
        self.pictures = SimpleNamespace(work=self.make, whole=False)
        self.spare = spare_time.SpareTime(self.game.app, self.pictures)

    def job(self):
        while True:
            self.now, self.slices = self.now + 1, self.slices + 1
            yield

    def make(self):
        self.now, self.steps = self.now + 1, self.steps + 1
        return True


@pytest.fixture
def bench(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(spare_time, "perf_counter", lambda: bench.now / 1000)
    return bench


def test_work_ends_when_the_next_frame_is_due(bench):
    bench.game.app.game.clock += 1
    bench.spare.use(busy=0.004, left=0.0125)
    assert (bench.steps, bench.slices) == (5, 8)


def test_a_new_screens_job_comes_before_its_pictures(bench):
    bench.game.screen.opened = bench.game.app.game.clock
    bench.spare.use(busy=0.004, left=0.0125)
    assert (bench.steps, bench.slices) == (0, 13)


def test_pictures_come_before_the_job_of_a_screen_underneath(bench):
    bench.game.app.game.stack[0].job, bench.game.screen.job = bench.game.screen.job, None
    bench.spare.use(busy=0.004, left=0.0125)
    assert bench.steps > 2 * bench.slices > 0


def test_only_a_machine_that_misses_every_frame_works_on_past_them(bench):
    for _ in range(3):
        bench.spare.use(busy=0.06, left=-0.04)
    assert bench.now == 0
    bench.spare.use(busy=0.06, left=-0.04)
    assert bench.now == pytest.approx(1000 * spare_time.LONGEST_STINT, abs=1)
