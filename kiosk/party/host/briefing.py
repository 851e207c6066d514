"""What a mode has changed, and who plays which part: said before the game, and kept under Rules."""

from kiosk.engine.views import Topic
from kiosk.language.messages import _, joined
from kiosk.party.host.party import Party
from kiosk.party.rings import table_rules
from kiosk.party.settings import MODE, Mode
from kiosk.party.text import help, levers, lines
from kiosk.party.text.roles import ROLES
from kiosk.party.text.roles.role_text import RoleText


async def announce_the_levers(party: Party) -> None:
    is_new = party.is_unheard(lines.TO_MAKE_IT_FAIR) and party.is_unheard(lines.NOTHING_CHANGED)
    if party.settings.mode is not Mode.CLASSIC and is_new:
        changed = [party.line(phrase, n=n) for phrase, n in levers.unusual(party.game.states[0])]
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
