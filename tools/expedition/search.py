"""Anneals a board until it meets a brief. The brief and the seed decide the result."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random
from typing import Any

from tombtumble.core.model import WON, Outcome, Plan, Rules, Turn, count_moves, finish, replay
from tombtumble.core.solver.distances import Distances
from tombtumble.core.solver.ideas import Idea, Proof, wandering
from tombtumble.core.solver.report import count_shortest_wins
from tombtumble.core.solver.search import search_from, spell
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.maze.pieces import STONE
from tools.expedition import chambers, stages, stones
from tools.expedition.briefs import Brief

BUILDERS: dict[str, Any] = {"maze": chambers, "block": stages}
Met = set[tuple[str, ...]]  # the lines of each board
FAILING = 16  # the cost of anything that rules a level out
HOTTEST, COLDEST = 3.0, 0.4


def find(brief: Brief, seed: int, steps: int, met: Met | None = None) -> tuple[Plan, float]:
    """The best board that was met, and its cost. `met` gains each that was found solvable."""
    met = set() if met is None else met
    random, builder = Random(f"{brief} {seed}"), _builder(brief)
    cost = math.inf
    while cost == math.inf:
        plan = builder.first(brief, random)
        cost = _cost(plan, brief, 900, met)
    for _ in range(stones.STARTS if builder is stones else 0):
        other = builder.first(brief, random)
        if (new_cost := _cost(other, brief, cost, met)) < cost:
            plan, cost = other, new_cost
    best = plan, cost
    for step in range(steps):
        heat = HOTTEST * (COLDEST / HOTTEST) ** (step / steps)
        changed = builder.changed(plan, brief, random)
        if changed and changed != plan:
            new_cost = _cost(changed, brief, cost + random.expovariate(1 / heat), met)
            if new_cost < math.inf:
                plan, cost = changed, new_cost
                best = min(best, (plan, cost), key=lambda each: each[1])
        if cost == 0:
            break
    return best


def _builder(brief: Brief) -> Any:
    return stones if STONE.letter in brief.pieces else BUILDERS[brief.puzzle]


def _cost(plan: Plan, brief: Brief, most: float, met: Met) -> float:
    total = 0.0
    for cost in _costs(plan, brief, met):
        total += cost
        if total > most:
            return math.inf
    return total


def _costs(plan: Any, brief: Brief, met: Met) -> Iterator[float]:
    """What is wrong with a board, the quickest to find first, as most boards are soon ruled out."""
    yield _builder(brief).untidiness(plan, brief)
    (least, most), rules = brief.pars, plan.rules()
    limit = int(2.5 * brief.wandering * most) + 500
    search = search_from(rules, rules.opening.state, limit).finish()
    par = search.answer or -1
    if par > 0:
        met.add(tuple(plan.lines()))
    yield math.inf if par < 0 else 4 * max(0, least - par, par - most)
    # A short par is no way to a high score.
    wandered = (finish(wandering(rules, par)) or math.inf) * min(1, par / least)
    yield 24 * max(0, math.log2(brief.wandering / wandered))
    if brief.commitment:
        yield 3 * FAILING * max(0, 1 - commitment(rules) / brief.commitment)

    moves = "".join(spell(rules, rules.opening.state, search.path()))
    turns = list(replay(rules, rules.opening.state, moves))
    ideas = {idea.name: idea for idea in PUZZLES[brief.puzzle].ideas}
    wanted = [ideas[name] for name in brief.needs.split() if name in ideas]
    shown = [[n for n, turn in enumerate(turns) if idea.shown_by(plan, turn)] for idea in wanted]
    yield 2 * FAILING * shown.count([])
    after_idea = count_moves(moves[max((n for each in shown for n in each), default=-1) + 1 :])
    yield 1.5 * max(0, after_idea - max(4, par // 3)) if any(shown) else par * bool(wanted)
    yield 1.5 * max(0, math.log2(finish(count_shortest_wins(rules, search.layers[:par])) / 2))
    reached = {at for layer in search.layers[:-1] for state in layer for at in rules.squares(state)}
    yield _builder(brief).dullness(plan, turns, reached)

    if with_stone := _builder(brief) is stones:
        yield from (FAILING * fault for fault in stones.faults(plan, brief, turns))
    for removal in plan.without_each_piece():
        lesser = removal.plan.rules()
        yield FAILING * (search_from(lesser, lesser.opening.state, limit).finish().answer == par)
    proof = Proof(plan, rules, limit=limit)
    for idea, places in zip(wanted, shown, strict=True):
        # With the stone, a proof that the idea is needed takes too long.
        needed = places and (with_stone or finish(proof.is_needed(idea, rules.opening.state)))
        yield FAILING * bool(places and not (needed and finish(proof.matters(idea, moves))))
    for name in brief.needs.split():
        if name.startswith("-"):
            yield FAILING * (not tempts_and_ruins(ideas[name[1:]], plan, rules, turns))


def commitment(rules: Rules) -> float:
    """The share of the states that can be reached from which nothing wins."""
    distances = Distances(rules)
    finish(distances.slices())
    states = [rules.canonical(rules.opening.state)]
    known = {WON, *states}
    for state in states:
        fresh = rules.expand([state], known)
        known.update(fresh)
        states += fresh
    return sum(not distances.can_win(state) for state in states) / len(states)


def tempts_and_ruins(idea: Idea, plan: Plan, rules: Rules, turns: list[Turn]) -> bool:
    """Whether the solution avoids the idea, and a step off it shows the idea and cannot win."""
    if any(idea.shown_by(plan, turn) for turn in turns):
        return False
    states = [rules.opening.state, *(turn.state for turn in turns[:-1])]
    options = (rules.play(state, move) for state in states for move in rules.moves)
    return any(
        search_from(rules, turn.state).finish().answer == -1
        for turn in options
        if turn.outcome is Outcome.PLAYING and idea.shown_by(plan, turn)
    )
