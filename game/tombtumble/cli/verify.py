"""`verify`: judges moves, or a program's answers."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import NamedTuple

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
from tombtumble.core.model import Level, Rules, count_moves, finish
from tombtumble.core.solver.judge import Judgement, why_no_win
from tombtumble.core.solver.search import TOO_LARGE
from tombtumble.core.source import InputError
from tombtumble.files.answers import GivenAnswer, read_answers
from tombtumble.files.moves import read_moves


def add_options(parser: ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="*", help="or - for standard input")
    parser.add_argument("--answers", metavar="OUTPUT", help="a program's answers, one a line")
    parser.add_argument("--json", action="store_true", help="with --answers, one object a level")


def run(arguments: Namespace) -> int:
    if arguments.answers is not None and (arguments.moves or arguments.level):
        raise Failure("--answers: it checks the whole file, so it takes no MOVES or --level")
    if arguments.json and arguments.answers is None:
        raise Failure("--json: it goes with --answers")
    if arguments.file == STANDARD_INPUT and STANDARD_INPUT in (arguments.answers, *arguments.moves):
        raise Failure("<stdin>: it can hold the levels or what is to be checked, but not both")
    source = read_source(arguments.file)
    levels = source.levels()
    if arguments.answers is not None:
        return _verify_answers(source, levels, arguments.answers, arguments.json)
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
    if not judgement.won and (unplayed := judgement.moves[len(judgement.turns) :]):
        print(f"The level ended there, with {len(unplayed)} more left unplayed.")
    if judgement.won:
        return SEARCH_LIMIT if judgement.par is None else 0
    if len(levels) > 1 and not arguments.level:
        advice = f"that was level 1 of {len(levels)}; --level chooses another"
        print(f"{source.name}: {advice}", file=sys.stderr)
    return WRONG


def _verdict(judgement: Judgement) -> str:
    par = judgement.par
    if par is None:
        against = f"The par is not known: the level is {TOO_LARGE}."
    else:
        against = f"Par is {par}." if par >= 0 else "The level cannot be won."
    return f"{judgement.verdict} {against}"


class Result(NamedTuple):
    level: int
    title: str
    verdict: str  # "right", "wrong", "missing" or "unknown"
    expected: int | None
    given: int | None = None
    line: int | None = None
    why: str = ""


def _verify_answers(source: Source, levels: list[Level], word: str, as_json: bool) -> int:
    name, text = read_file(word)
    with reported(name):
        given = read_answers(text)
    verdicts = Counter[str]()
    for index, solution in enumerate(solutions(levels)):
        answer = given[index] if index < len(given) else None
        result = _result(index + 1, levels[index], solution.answer, answer)
        verdicts[result.verdict] += 1
        level = (
            f"level {result.level} {result.title!r}" if result.title else f"level {result.level}"
        )
        if result.verdict == "unknown":
            print(f"{source.name}: {level} is {TOO_LARGE}", file=sys.stderr)
        if as_json:
            print(json.dumps(result._asdict()))
        elif result.why:
            print(f"{name}{f':{result.line}' if result.line else ''}: {level}: {result.why}")
    notes, right, unchecked = (
        sys.stderr if as_json else sys.stdout,
        verdicts["right"],
        verdicts["unknown"],
    )
    if spare := given[len(levels) :]:
        count = f"there are {len(given)} answers, for {len(levels)} levels"
        print(f"{name}:{spare[0].line}: {count}", file=notes)
    if len(given) < len(levels) and verdicts["wrong"]:
        print(f"{name}: a blank line is no answer, so later ones may have slipped", file=notes)
    print(
        f"{right} of {len(levels)} right" + (f", {unchecked} not checked." if unchecked else "."),
        file=notes,
    )
    if spare or right + unchecked < len(levels):
        return WRONG
    return SEARCH_LIMIT if unchecked else 0


def _result(number: int, level: Level, par: int | None, answer: GivenAnswer | None) -> Result:
    """Moves can be judged even where the par is not known."""
    result = Result(number, level.title, "unknown" if par is None else "right", par)
    if answer is None:
        return (
            result
            if par is None
            else result._replace(verdict="missing", why=f"expected {par}, got no answer")
        )
    length, flaw = (
        _replayed(answer.moves, level.plan.rules()) if answer.moves else (answer.value, None)
    )
    value = answer.value if answer.counted else length
    got, why = "?" if value is None else value, ""
    if flaw and not answer.counted:
        why = flaw
    elif par is not None and value != par:
        why = f"expected {par}, got {got}"
    elif flaw or length != value:
        why = f"got {got}, but {flaw or f'the moves win in {length}'}"
    return result._replace(
        verdict="wrong" if why else result.verdict, given=value, line=answer.line, why=why
    )


def _replayed(text: str, rules: Rules) -> tuple[int | None, str | None]:
    """In how many the moves win, or else why they do not."""
    try:
        moves = read_moves(text, rules.moves)
    except InputError as error:
        return None, error.mistake.cause
    flaw = why_no_win(rules, rules.opening.state, moves)
    return None if flaw else count_moves(moves), flaw
