"""The picture and the words on each card of an own game, and why one can't be played."""

from typing import NamedTuple

from kiosk.engine import emblems
from kiosk.engine.emblems import Shape
from kiosk.language.messages import _, _n, joined, some
from kiosk.party import rules
from kiosk.party.own.switches import LEVERS, QUESTIONS, Changes
from kiosk.party.rules import Options, State
from kiosk.party.settings import MODE, Mode
from kiosk.party.text import pictures
from kiosk.party.text.radio import EVENTS
from kiosk.party.text.roles import ROLES


class SwitchText(NamedTuple):
    title: str
    sentence: str
    picture: Shape
    number: int | None = None  # in place of a tick


def of_the_roles() -> dict[str, SwitchText]:
    asks = _("Each dawn, all answer a question that the infected have to guess.")
    roles = {name: SwitchText(t.title, t.summary, t.picture) for name, t in ROLES.items()}
    return roles | {QUESTIONS: SwitchText(_("Questions"), asks, pictures.QUESTION)}


def of_the_events() -> dict[str, SwitchText]:
    return {
        event.value: SwitchText(text.title, text.on_its_card, text.picture)
        for event, text in EVENTS.items()
    }


def of_the_levers(start: State) -> dict[str, SwitchText]:
    """Each sentence is true of that game."""
    options, victims, spares = start.options, start.options.victims, start.options.spare_tests
    taken = _n("The infected take {n} each night.", "The infected take {n} each night.", victims)
    tested = _("A vote tests one for each victim, and these: {n} in all.", n=options.places)
    forgiven = _("Test an innocent, and vote again. One a day, from day 2.")
    threshold = rules.last_chance_at(start)
    last = _("With this many infected, catch one or face the finale.")
    return {
        "victims": SwitchText(_("Victims"), taken, emblems.INFECTED, victims),
        "extra_tests": SwitchText(_("Extra tests"), tested, pictures.DROPS, options.extra_tests),
        "spare_tests": SwitchText(_("Spare tests"), forgiven, pictures.SPARE, spares),
        "head_start": SwitchText(_("Head start"), _("Two players start infected."), pictures.AHEAD),
        "last_chance": SwitchText(_("Last chance"), last, pictures.HOURGLASS, threshold),
        "one_test_on_day_one": SwitchText(
            _("Short first day"), _("Day 1 has one vote only."), pictures.SUNRISE
        ),
        "two_ballots_to_test": SwitchText(
            _("No stray tests"),
            _("If a vote tests several, each needs two ballots."),
            pictures.BALLOTS,
        ),
    }


def what_is_switched(mode: Mode, changes: Changes) -> str:
    """Names the roles and events that a game adds to its mode, and those that it takes away."""
    texts = of_the_roles() | of_the_events()
    if len({changes.get(event) for event in of_the_events()}) == 1:  # all of them, or none
        texts = of_the_roles() | {next(iter(EVENTS)).value: SwitchText(_("Events"), "", ())}
    added, dropped = (
        [text.title for switch, text in texts.items() if changes.get(switch) is wanted]
        for wanted in (True, False)
    )
    return joined(
        " ",
        [
            _("From {mode}.", mode=MODE.offered()[mode]),
            _("With: {names}.", names=some(added, 2)) if added else "",
            _("Without: {names}.", names=some(dropped, 2)) if dropped else "",
            _("Other levers.") if changes.keys() & LEVERS else "",
        ],
    )


def why_not(options: Options, seats: int) -> str:
    """Returns why so many can't play it, if they can't."""
    for role in options.roles:
        if seats < role.fewest_seats:
            needs = _("{role} needs {n} players, and you are {seats}.")
            return needs.fill(role=ROLES[role].title, n=role.fewest_seats, seats=seats)
    if seats < options.seats_for_a_first_night:
        return _(
            "Too many victims for a table of {seats}: two must be left innocent. Lower Victims.",
            seats=seats,
        )
    if options.problem(seats):
        return _(
            "Too many tests for a table of {seats}: half of you is the most. Lower Extra tests.",
            seats=seats,
        )
    return ""
