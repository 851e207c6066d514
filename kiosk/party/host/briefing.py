"""What a mode has changed, and who plays which part: said before the game, and kept under Rules."""

from kiosk.engine.views import Topic
from kiosk.language.messages import _, joined
from kiosk.party.host.party import Party
from kiosk.party.rings import table_rules
from kiosk.party.settings import MODE, Mode
from kiosk.party.text import help, levers, lines
from kiosk.party.text.roles import ROLES
from kiosk.party.text.roles.role_text import RoleText
from kiosk.voice.phrases import Phrase


async def announce_the_levers(party: Party) -> None:
    """Says how this game differs from Classic, unless the table has just played or agreed to it."""
    start, settings = party.game.states[0], party.settings
    if party.knows_the_levers or (settings.mode is Mode.CLASSIC and not settings.changes):
        return
    changed = [party.line(phrase, n=n) for phrase, n in levers.unusual(start)]
    opening = lines.TO_MAKE_IT_FAIR if changed else lines.NOTHING_CHANGED
    if changed or not settings.changes:
        said = party.line(lines.YOUR_OWN_RULES if settings.changes else opening), *changed
        await party.announce(_("THIS GAME"), _title(party), levers.summary(start), *said)
    party.knows_the_levers = True


async def teach_role(party: Party, text: RoleText) -> None:
    """Teaches a role, once an evening. If it is no secret, its holder is named in each game."""
    holder = [] if text.role.is_secret else [party.game.known.holders[text.role]]
    if party.is_unheard(text.lesson):
        said = [party.line(text.lesson, *holder), *party.if_unheard(lines.ROLES_STAY)]
        await party.announce(_("A ROLE"), text.title, text.summary, *said, lit=holder)
    elif text.is_handed_to:
        line = party.line(text.is_handed_to, *holder)
        await party.announce(_("A ROLE"), text.title, text.summary, line, lit=holder)


def role_lessons() -> list[Phrase]:
    return [lines.ROLES_STAY, *(text.lesson for text in ROLES.values())]


def rules_of_this_game(party: Party) -> Topic:
    known = party.game.known
    radio = _("From day 2, a radio message may change the day.") if party.options.events else ""
    text = joined(" ", [levers.summary(party.game.states[0]), radio])
    if not party.options.roles:
        return Topic(_title(party), text, help.brief(table_rules(known)))
    stays = _("A role stays with its holder when they are infected.")
    roles = tuple(ROLES[role].summary for role in party.options.roles)
    return Topic(_title(party), text, (*roles, stays))


def _title(party: Party) -> str:
    return _("Your own game") if party.settings.changes else MODE.offered()[party.settings.mode]
