"""The rules for Again. They are the last game's, unless the table agrees to a step."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from kiosk.engine.odds import ask_meanwhile
from kiosk.engine.touches import Act, Touch
from kiosk.language.messages import _, joined
from kiosk.party import rules
from kiosk.party.balance.forecast import forecast
from kiosk.party.balance.length import Timing
from kiosk.party.balance.rules_choice import eye_of, rules_for, sets_the_levers
from kiosk.party.host.party import Party
from kiosk.party.rules import Options, Side
from kiosk.party.settings import Equipment, Mode, Settings
from kiosk.party.text import levers, lines
from kiosk.party.views.lobby import RuleStep
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, Phrase


class Terms(NamedTuple):
    options: Options
    levers_eye: float | None  # the skill that the box set the levers for, if it did


_RESULTS = {
    Side.INFECTED: (lines.INFECTED_WON, lines.INFECTED_HAVE_WON, lines.HELP_FOR_THE_INNOCENT),
    Side.INNOCENT: (lines.INNOCENT_WON, lines.INNOCENT_HAVE_WON, lines.HELP_FOR_THE_INFECTED),
}


def first_terms(store: Store, names: Sequence[str], settings: Settings) -> Terms:
    eye = eye_of(store, names, settings)
    return Terms(rules_for(settings, len(names), eye), eye if sets_the_levers(settings) else None)


async def agree_on_terms(
    party: Party, names: Sequence[str], winners: Sequence[Side]
) -> Terms | None:
    """Returns the rules for these players' next game, or None if they must choose another.

    `winners` are those of the evening's games, in order.
    """
    game, seats = party.game, len(names)
    is_the_same_size = seats == game.state.seats
    same = Terms(party.options, game.setup.levers_eye if is_the_same_size else None)
    if is_the_same_size and not game.state.winner:
        return same
    offered = first_terms(game.store, names, party.settings)
    if party.settings.mode is Mode.CLASSIC and not party.settings.changes:
        return offered  # whose rules provide for any size
    must_change = bool(same.options.problem(seats))
    if offered.options.problem(seats):
        return None if must_change else same
    before, after = (rules.unchecked_start(seats, terms.options) for terms in (same, offered))
    steps = {phrase: party.line(phrase, n=n) for phrase, n in levers.changes(before, after)}
    if not steps:
        return offered if must_change else offered._replace(options=same.options)
    told = list(steps.values())
    if not is_the_same_size:
        why = [party.line(lines.TOO_FEW_FOR_THESE_RULES if must_change else lines.FEWER_OF_YOU)]
    elif same.levers_eye and offered.levers_eye != same.levers_eye:
        why = _the_result(party, winners)
        told = _the_losers_first(party, steps, levers.helping(winners[-1], before, after))
    elif offered.levers_eye and not same.levers_eye:
        why = [party.line(lines.OTHER_RULES_ARE_FAIRER)]
    else:
        return same
    kept = None if must_change else same
    return offered if await _they_agree(party, names, why, told, kept, offered) else kept


def _the_losers_first(
    party: Party, steps: Mapping[Phrase, Line], for_the_winner: Collection[Phrase]
) -> list[Line]:
    """Tells what helps the side that lost, and then what the winners get in return."""
    helps = [line for phrase, line in steps.items() if phrase not in for_the_winner]
    in_return = [line for phrase, line in steps.items() if phrase in for_the_winner]
    return [*helps, *[party.line(lines.IN_RETURN)] * bool(helps and in_return), *in_return]


async def _they_agree(
    party: Party,
    names: Sequence[str],
    why: Sequence[Line],
    told: Sequence[Line],
    kept: Terms | None,
    offered: Terms,
) -> bool:
    """`kept` is what they would play instead, if there is anything."""
    no = _("Same rules") if kept else _("Change seats")
    view = RuleStep(joined(" ", [one.text for one in why]), tuple(one.text for one in told), no)
    touch = await party.table.ask_briefly(view, *why, *told, party.line(lines.SHALL_I_CHANGE_THEM))
    if not touch and kept:
        touch = await _ask_with_the_odds(party, view, names, kept.options, offered.options)
    return (touch or await party.table.ask(view)) is Act.GO


async def _ask_with_the_odds(
    party: Party, view: RuleStep, names: Sequence[str], *both: Options
) -> Touch:
    seats, eye = len(names), eye_of(party.game.store, names, party.settings)
    timing = Timing(Equipment(tuple(range(1, seats + 1)), party.settings))
    forecasts = [forecast(seats, options, eye, timing) for options in both]
    return await ask_meanwhile(
        party.table, lambda: replace(view, odds=tuple(one.odds for one in forecasts)), forecasts
    )


def _the_result(party: Party, winners: Sequence[Side]) -> list[Line]:
    running = len(list(takewhile(lambda side: side is winners[-1], reversed(winners))))
    once, again, help_offered = _RESULTS[winners[-1]]
    return [party.line(again if running > 1 else once, n=running), party.line(help_offered)]
