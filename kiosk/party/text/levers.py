"""How a game's levers differ from the usual rules, or from the last game's."""

from collections.abc import Iterator

from kiosk.language.messages import _, _n, joined
from kiosk.party import rules
from kiosk.party.rules import Options, Side, State
from kiosk.party.text import lines
from kiosk.voice.phrases import Phrase

Telling = tuple[Phrase, int]  # with its number


def summary(start: State) -> str:
    """For the screen."""
    options, changes = start.options, []
    if options.victims > 1:
        changes.append(_("{n} are infected each night.", n=options.victims))
    if options.places > 1:
        changes.append(
            _n("Each vote tests {n} player.", "Each vote tests {n} players.", options.places)
        )
    if options.head_start:
        changes.append(_("Two players start infected."))
    if options.spare_tests:
        spares = options.spare_tests
        changes.append(_n("{n} wrong test is forgiven.", "{n} wrong tests are forgiven.", spares))
    if not options.one_test_on_day_one:
        changes.append(_("Day 1 can have several votes."))
    if rules.last_chance_at(start) != rules.last_chance_at(_usual(start)):
        changes.append(_("The last chance starts at {n} infected.", n=rules.last_chance_at(start)))
    return joined(" ", changes) if changes else _("The usual rules.")


def unusual(start: State) -> list[Telling]:
    """For the voice."""
    return list(changes(_usual(start), start))


def changes(before: State, after: State) -> Iterator[Telling]:
    """Yields what a table that knows the one game's rules must be told of the other's."""
    old, new = before.options, after.options
    if old.victims != new.victims == new.places > 1:
        yield lines.SEVERAL_VICTIMS, new.victims
    else:
        if new.victims != old.victims:
            yield lines.VICTIMS_A_NIGHT, new.victims
        if new.places != old.places:
            yield lines.TESTS_A_VOTE, new.places
    if new.head_start != old.head_start:
        yield lines.HEAD_START if new.head_start else lines.NO_HEAD_START, 0
    if new.spare_tests != old.spare_tests:
        yield lines.SPARE_TESTS if new.spare_tests else lines.NO_SPARE_TESTS, new.spare_tests
    if new.one_test_on_day_one != old.one_test_on_day_one:
        yield lines.ONE_VOTE_ONLY if new.one_test_on_day_one else lines.NO_LIMIT_ON_DAY_ONE, 0
    if rules.last_chance_at(after) != rules.last_chance_at(before):
        yield lines.LAST_CHANCE_AT, rules.last_chance_at(after)
    if set(old.roles) - set(new.roles):
        yield lines.A_ROLE_IS_DROPPED, 0


def helping(side: Side, before: State, after: State) -> set[Phrase]:
    """Returns those of the phrases of `changes` that would tell of a gain for this side."""
    old, new = before.options, after.options
    for_the_innocent = {
        (lines.SEVERAL_VICTIMS, lines.VICTIMS_A_NIGHT): old.victims - new.victims,
        (lines.TESTS_A_VOTE,): new.places - old.places,
        (lines.HEAD_START, lines.NO_HEAD_START): old.head_start - new.head_start,
        (lines.SPARE_TESTS, lines.NO_SPARE_TESTS): new.spare_tests - old.spare_tests,
        (lines.ONE_VOTE_ONLY, lines.NO_LIMIT_ON_DAY_ONE): old.one_test_on_day_one
        - new.one_test_on_day_one,
        (lines.LAST_CHANCE_AT,): rules.last_chance_at(after) - rules.last_chance_at(before),
    }
    sign = 1 if side is Side.INNOCENT else -1
    return {one for phrases, gain in for_the_innocent.items() if sign * gain > 0 for one in phrases}


def _usual(start: State) -> State:
    return rules.start(start.seats, Options())
