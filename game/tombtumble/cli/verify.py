"""`verify`: judges moves, or a program's answers."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from tombtumble.cli.failure import SEARCH_LIMIT, WRONG, Failure
from tombtumble.cli.options import add_level
from tombtumble.cli.solving import solutions
from tombtumble.cli.sources import (
    STANDARD_INPUT,
    Source,
    level_index,
    read_file,
    read_source,
    reported,
)
from tombtumble.core.judge import Judgement
from tombtumble.core.model import LOST, WON, Level, Outcome, Rules, count_moves, finish, replay
from tombtumble.core.search import TOO_LARGE
from tombtumble.core.source import InputError
from tombtumble.files.answers import GivenAnswer, read_answers
from tombtumble.files.moves import read_moves


def add_options(parser: ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="*", help="or - for standard input")
    parser.add_argument("--answers", metavar="OUTPUT", help="a program's answers, one a line")


def run(arguments: Namespace) -> int:
    if arguments.answers is not None and (arguments.moves or arguments.level):
        raise Failure("--answers: it checks the whole file, so it takes no MOVES or --level")
    if arguments.file == STANDARD_INPUT and STANDARD_INPUT in (arguments.answers, *arguments.moves):
        raise Failure("<stdin>: it can hold the levels or what is to be checked, but not both")
    source = read_source(arguments.file)
    levels = source.levels()
    if arguments.answers is not None:
        return _verify_answers(source, levels, arguments.answers)
    words = arguments.moves or ([source.link.moves] if source.link and source.link.moves else [])
    if not words:
        raise Failure("verify: give MOVES, or --answers OUTPUT")
    name, text = "<moves>", " ".join(words)
    if text == STANDARD_INPUT:
        name, text = read_file(text)
    rules = levels[level_index(source, levels, arguments.level)].plan.rules()
    with reported(name):
        judgement = Judgement(rules, read_moves(text, rules.moves))
    finish(judgement.slices())
    print(_verdict(judgement), *(slip.describe() for slip in judgement.slips), sep="\n")
    if unplayed := judgement.moves[len(judgement.turns) :]:
        print(f"The level ended there, with {len(unplayed)} more left unplayed.")
    if judgement.won:
        return SEARCH_LIMIT if judgement.par is None else 0
    if len(levels) > 1 and not arguments.level:
        advice = f"that was level 1 of {len(levels)}; --level chooses another"
        print(f"{source.name}: {advice}", file=sys.stderr)
    return WRONG


def _verdict(judgement: Judgement) -> str:
    par, count = judgement.par, judgement.count
    if par is None:
        against = f"The par is not known: the level is {TOO_LARGE}."
    else:
        against = f"Par is {par}." if par >= 0 else "The level cannot be won."
    if judgement.won:
        return f"The moves win in {count}. {against}"
    if judgement.turns and judgement.turns[-1].state == LOST:
        return f"The moves lose at move {len(judgement.turns)}. {against}"
    made = "1 move" if count == 1 else f"{count} moves"
    return f"The moves do not win: after {made} the level is unfinished. {against}"


def _verify_answers(source: Source, levels: list[Level], word: str) -> int:
    name, text = read_file(word)
    with reported(name):
        given = read_answers(text)
    right = unchecked = 0
    for index, solution in enumerate(solutions(levels)):
        title = levels[index].title
        level = f"level {index + 1} {title!r}" if title else f"level {index + 1}"
        if index < len(given) and (fault := _fault(given[index], levels[index], solution.answer)):
            print(f"{name}:{given[index].line}: {level}: {fault}")
        elif solution.answer is None:
            print(f"{source.name}: {level} is {TOO_LARGE}", file=sys.stderr)
            unchecked += 1
        elif index >= len(given):
            print(f"{name}: {level}: expected {solution.answer}, got no answer")
        else:
            right += 1
    if spare := given[len(levels) :]:
        print(f"{name}:{spare[0].line}: there are {len(given)} answers, for {len(levels)} levels")
    print(f"{right} of {len(levels)} right" + (f", {unchecked} not checked." if unchecked else "."))
    if spare or right + unchecked < len(levels):
        return WRONG
    return SEARCH_LIMIT if unchecked else 0


def _fault(given: GivenAnswer, level: Level, par: int | None) -> str | None:
    """Moves can be judged even where the par is not known."""
    got = "?" if given.value is None else given.value
    if par is not None and given.value != par:
        return f"expected {par}, got {got}"
    why = given.moves and _why_no_proof(given, level.plan.rules())
    return f"got {got}, but {why}" if why else None


def _why_no_proof(given: GivenAnswer, rules: Rules) -> str | None:
    """Why the moves do not win in exactly as many as the answer says."""
    try:
        moves = read_moves(given.moves, rules.moves)
    except InputError as error:
        return error.mistake.cause
    state, made = rules.opening.state, 0
    for made, turn in enumerate(replay(rules, state, moves), 1):
        state = turn.state
        if turn.outcome is Outcome.REFUSED or state == LOST:
            fate = "loses" if state == LOST else "is refused"
            return f"move {made} ({turn.move}) {fate}. {turn.cause}".rstrip()
    if state != WON:
        return "the moves leave the level unfinished"
    if made < len(moves):
        return f"the moves go on after the win, with {len(moves) - made} more"
    count = count_moves(moves)
    return None if count == given.value else f"the moves win in {count}"
