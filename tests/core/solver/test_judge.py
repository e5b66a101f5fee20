from hypothesis import given
from hypothesis import strategies as st
from samples import HOPELESS, STAGE, level_of, level_texts

from tombtumble.core.model import LOST, WON, Outcome, count_moves, finish
from tombtumble.core.solver.judge import Judgement, SlipKind
from tombtumble.core.solver.search import search_from


def judged(text, moves):
    judgement = Judgement(level_of(text).plan.rules(), moves)
    finish(judgement.slices())
    return judgement


def test_a_win_is_counted_without_its_refused_moves():
    judgement = judged(STAGE, "URLRRRRRRU")
    assert (judgement.won, judgement.count, judgement.par) == (True, 8, 6)
    assert [slip.describe() for slip in judgement.slips] == [
        "Move 1 (U) is refused. The way is shut. Better: R.",
        "Move 2 (L) wastes time. The win was 5 away before it, and is 6 away after it. Better: R.",
    ]


def test_no_move_is_blamed_for_a_level_that_cannot_be_won():
    judgement = judged(HOPELESS, "R")
    assert (judgement.won, judgement.par, judgement.slips) == (False, -1, [])


@given(level_texts, st.randoms())
def test_the_first_slip_is_the_first_move_that_brings_no_win_nearer(text, random):
    rules = level_of(text).plan.rules()
    judgement = judged(text, "".join(random.choices(rules.moves, k=8)))

    def left(state):
        return {WON: 0, LOST: -1}.get(state) or search_from(rules, state).finish().answer

    state = rules.opening.state
    for place, turn in enumerate(judgement.turns if judgement.par > 0 else []):
        after = left(turn.state)
        if turn.outcome is Outcome.REFUSED or after != left(state) - count_moves(turn.move):
            slip = judgement.slips[0]
            assert slip.place == place
            assert (slip.kind in (SlipKind.HOPELESS, SlipKind.LOST)) == (after == -1)
            mended = judged(text, judgement.moves[:place] + slip.better)
            assert (mended.won, mended.count, mended.slips) == (True, judgement.par, [])
            break
        state = turn.state
