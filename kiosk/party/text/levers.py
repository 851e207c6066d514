"""How a game's levers differ from the usual rules, in a sentence for the screen."""

from kiosk.language.messages import _, _n, joined
from kiosk.party import rules
from kiosk.party.rules import Options, State


def summary(start: State) -> str:
    options, changes = start.options, []
    if options.victims > 1:
        changes.append(
            _("{n} are infected each night, and {n} tested in each vote.", n=options.victims)
        )
    if options.head_start:
        changes.append(_("Two players start infected."))
    if options.spare_tests:
        spares = options.spare_tests
        changes.append(_n("{n} wrong test is forgiven.", "{n} wrong tests are forgiven.", spares))
    if not options.one_test_on_day_one:
        changes.append(_("Day 1 can have several votes."))
    if moves_the_last_chance(start):
        changes.append(_("The last chance starts at {n} infected.", n=rules.last_chance_at(start)))
    return joined(" ", changes) if changes else _("The usual rules.")


def moves_the_last_chance(start: State) -> bool:
    return rules.last_chance_at(start) != rules.last_chance_at(rules.start(start.seats, Options()))
