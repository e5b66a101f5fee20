import pytest
import slow_rules
from driver import Driver
from hypothesis import given
from samples import CASES, MAZE, ROOT, answers, last_turn, level_of, level_texts

from tombtumble.core.model import LOST, WON, Outcome, count_moves, replay
from tombtumble.core.solver.report import Report
from tombtumble.core.solver.search import solve
from tombtumble.files.reader import read_levels
from tombtumble.puzzles.block.rules import FELL, SHUT, STRANDED, TRAPPED

ORIGINALS = ROOT.parent / "shared" / "cases"  # they belong to their makers, so are not kept here
SETS = [(CASES, path.stem) for path in sorted(CASES.glob("*.txt"))]
SETS += [(ORIGINALS, "deluxe-225"), (ORIGINALS, "bloxorz-33")]


@pytest.mark.parametrize(("folder", "name"), SETS, ids=[name for _, name in SETS])
def test_answers_are_right_and_solutions_win_as_key_presses(folder, name):
    if not folder.is_dir():
        pytest.skip("the original games' levels are not on this machine")
    levels = read_levels((folder / f"{name}.txt").read_text())
    solutions = [solve(level.plan.rules()) for level in levels]
    assert [solution.answer for solution in solutions] == answers(folder, name)
    game = Driver()
    for level, (answer, moves, _) in zip(levels, solutions, strict=True):
        if answer >= 0:
            game.app.paste(level.text())
            assert f"Solved in {answer} move" in game.move(moves).screen.status()


def wins_by_brute_force(rules, state, moves_left):
    """How many ways there are to win in exactly so many moves, trying every one through `play`."""
    if state in (WON, LOST) or not moves_left:
        return int(state == WON and not moves_left)
    tries = (list(replay(rules, state, choice)) for choice in rules.choices)
    return sum(
        wins_by_brute_force(rules, turns[-1].state, moves_left - 1)
        for turns in tries
        if all(turn.outcome is not Outcome.REFUSED for turn in turns)
    )


@given(level_texts)
def test_a_solution_wins_and_brute_force_finds_none_shorter(text):
    plan = level_of(text).plan
    rules = plan.rules()
    report = Report(plan, []).finish()
    (answer, moves, _), optimal = report.solution, report.optimal_solutions
    if answer >= 0:
        assert last_turn(text, moves).outcome is Outcome.WON
        assert count_moves(moves) == answer
    for length in range(5 if answer < 0 else min(answer + 1, 5)):
        wins = wins_by_brute_force(rules, rules.opening.state, length)
        assert wins == (optimal if length == answer else 0)


@given(level_texts)
def test_play_and_the_search_agree_on_where_moves_lead(text):
    rules = level_of(text).plan.rules()
    states = [rules.opening.state] if rules.opening.state != WON else []
    for state in states:
        turns = (list(replay(rules, state, choice)) for choice in rules.choices)
        played = {each[-1].state for each in turns if each[-1].outcome is not Outcome.REFUSED}
        played.discard(LOST)
        assert set(map(rules.canonical, played)) == set(rules.expand([rules.canonical(state)], ()))
        states += [new for new in played - {WON} if new not in states and len(states) < 40]


@given(level_texts)
def test_every_move_agrees_with_a_slow_reading_of_the_rules(text):
    plan = level_of(text).plan
    rules = plan.rules()
    twins = {rules.opening.state: slow_rules.start_of(plan)}
    queue = [] if rules.opening.state == WON else [rules.opening.state]
    for state in queue:
        for move in rules.moves:
            turn, expected = rules.play(state, move), slow_rules.result_of(plan, twins[state], move)
            refused = turn.outcome is Outcome.REFUSED
            assert rules.advance(state, move) == (LOST if refused else turn.state)
            if turn.outcome is not Outcome.PLAYING:
                assert turn.outcome.value == expected
                continue
            assert turn.player == ([expected[0]] if plan.puzzle == "maze" else [*expected[0][0]])
            if turn.state not in twins and len(queue) < 150:
                queue.append(turn.state)
            assert twins.setdefault(turn.state, expected) == expected


def test_a_turn_tells_each_step_and_the_beat_at_which_the_gate_opens():
    turn = last_turn("3\n+-+-+-+\n|M K  |\n+-+-+G+\n|     |\n+ + + +\n|    E|\n+ +-+-+\n", "W")
    assert [beat.figures[1].end for beat in turn.beats] == [(0, 0), (0, 1), (0, 2)]
    assert [beat.gates_open for beat in turn.beats] == [False, True, True]


def test_the_loser_of_a_fight_is_told_and_then_gone():
    turn = last_turn("3\n+-+-+-+\n|M   S|\n+-+-+-+\n|     |\n+ + + +\n|  E  |\n+ +-+-+\n", "W")
    assert [(each.piece, each.survives) for each in turn.beats[2].figures[1:]] == [
        ("M", True),
        ("S", False),
    ]
    assert [each.piece for each in turn.beats[3].figures] == ["E", "M"]


@pytest.mark.parametrize(
    ("text", "moves", "outcome", "cause"),
    [
        ("1 4 2\nS_#G", "R", Outcome.REFUSED, ""),
        ("1 3 2\nGS_", "R", Outcome.LOST, FELL),
        ("1 3 2\nGS.", "R", Outcome.REFUSED, ""),
        ("1 5 2\nS..^G", "RR", Outcome.LOST, TRAPPED),
        ("1 4 2\nSAaG\na: wall open\nA: soft", "R", Outcome.LOST, SHUT),
        ("1 6 2\nS..A_G\nA: splits 1,1 1,5", "RR", Outcome.LOST, STRANDED),
        ("1 4 2\nS..G", "X", Outcome.REFUSED, ""),
        ("2\n+-+-+\n|E|T|\n+ + +\n|    \n+-+-+", "R", Outcome.REFUSED, ""),
        ("2\n+-+-+\n|E T|\n+ + +\n|    \n+-+-+", "R", Outcome.LOST, "You stepped on a trap."),
        ("2\n+-+-+\n|E Z|\n+ + +\n|    \n+-+-+", "R", Outcome.LOST, "A red scorpion caught you."),
    ],
)
def test_how_a_move_can_fail(text, moves, outcome, cause):
    turn = last_turn(text, moves)
    assert (turn.outcome, turn.cause) == (outcome, cause)


def test_the_first_named_cube_is_active_and_swapping_changes_that():
    text = "1 7 2\nS..A..G\nA: splits 1,6 1,2"
    assert last_turn(text, "RR").player == [(0, 5)]
    assert last_turn(text, "RRX").player == [(0, 1)]
    assert last_turn(text, "RRLLL").player == [(0, 1), (0, 2)]


def test_a_search_past_its_limit_has_no_answer():
    assert solve(level_of(MAZE).plan.rules(), limit=2).answer is None
