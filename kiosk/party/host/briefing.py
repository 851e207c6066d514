"""What a mode has changed, and who plays which part: said before the game, and kept under Rules."""

from collections.abc import Iterator

from kiosk.engine.views import Topic
from kiosk.language.messages import _, joined
from kiosk.party import rules
from kiosk.party.host.party import Party
from kiosk.party.rings import table_rules
from kiosk.party.settings import MODE, Mode
from kiosk.party.text import help, levers, lines
from kiosk.party.text.roles import ROLES
from kiosk.party.text.roles.role_text import RoleText
from kiosk.voice.phrases import Line


async def announce_the_levers(party: Party) -> None:
    is_new = party.is_unheard(lines.TO_MAKE_IT_FAIR) and party.is_unheard(lines.NOTHING_CHANGED)
    if party.settings.mode is not Mode.CLASSIC and is_new:
        changed = list(_levers(party))
        opening = party.line(lines.TO_MAKE_IT_FAIR if changed else lines.NOTHING_CHANGED)
        summary = levers.summary(party.game.state)
        await party.announce(_("THIS GAME"), _title(party), summary, opening, *changed)


async def teach_role(party: Party, text: RoleText) -> None:
    """Teaches a role, once. If it is no secret, its holder is named."""
    if party.is_unheard(text.lesson):
        holder = [] if text.role.is_secret else [party.game.known.holders[text.role]]
        said = [party.line(text.lesson, *holder), *party.if_unheard(lines.ROLES_STAY)]
        await party.announce(_("A ROLE"), text.title, text.summary, *said, lit=holder)


def rules_of_this_game(party: Party) -> Topic:
    known = party.game.known
    text = levers.summary(party.game.states[0])
    if not party.options.roles:
        return Topic(_title(party), text, help.brief(table_rules(known)))
    stays = _("A role stays with its holder when they are infected.")
    radio = _("From day 2, a radio message may change the day.")
    roles = tuple(ROLES[role].summary for role in party.options.roles)
    return Topic(_title(party), joined(" ", [text, radio]), (*roles, stays))


def _title(party: Party) -> str:
    return MODE.offered()[party.settings.mode]


def _levers(party: Party) -> Iterator[Line]:
    options, start = party.options, party.game.states[0]
    if options.victims > 1:
        yield party.line(lines.SEVERAL_VICTIMS, n=options.victims)
    if options.head_start:
        yield party.line(lines.HEAD_START)
    if options.spare_tests:
        yield party.line(lines.SPARE_TESTS, n=options.spare_tests)
    if not options.one_test_on_day_one:
        yield party.line(lines.NO_LIMIT_ON_DAY_ONE)
    if levers.moves_the_last_chance(start):
        yield party.line(lines.LAST_CHANCE_AT, n=rules.last_chance_at(start))
