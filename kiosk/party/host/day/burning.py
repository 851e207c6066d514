"""The Torch's one use."""

from kiosk.engine.touches import Act, OnSeat
from kiosk.engine.views import Confirm
from kiosk.language.messages import _
from kiosk.party.host.day.blood import SOUND_BEFORE_WORDS, TO_TAKE_IT_IN, tell_who_remains
from kiosk.party.host.party import Party
from kiosk.party.rules import Burn
from kiosk.party.text import lines
from kiosk.party.text.roles import torch
from kiosk.party.views.day import Verdict, WhoBurns
from kiosk.voice.effects import Effect


def key_and_note(party: Party) -> tuple[str, str]:
    """Returns the label of the talk's key for it, and who holds it, while it is unused."""
    holder = party.game.state.burner
    return (torch.KEY, torch.HOLDS_IT.fill(name=party.name(holder))) if holder else ("", "")


async def offer_a_burning(party: Party, holder: int) -> None:
    """Stores a burning, unless its holder thinks better of it."""
    others = tuple(seat for seat in party.present if seat != holder)
    view = WhoBurns(
        party.ring(), holder, others, torch.CHOOSES.fill(name=party.name(holder)), torch.HELP
    )
    touch = await party.table.ask(view, party.line(torch.WHO_BURNS, holder))
    if not isinstance(touch, OnSeat):
        return
    question = _("Burn {name}?", name=party.name(touch.seat))
    detail = _(
        "They are out, whatever their side. Only {name} may decide.", name=party.name(holder)
    )
    if await party.table.ask(Confirm(question, detail, _("Burn"))) is Act.GO:
        party.game.play(Burn(touch.seat))


async def tell_the_burning(party: Party, seat: int) -> None:
    table, after = party.table, party.game.state
    infected = seat in after.turned
    table.show(
        Verdict(
            party.ring(after), seat, infected, _("burnt, and out"), is_by_test=False, is_burnt=True
        )
    )
    table.sound.play(Effect.SHRIEK if infected else Effect.HISS)
    await table.wait(SOUND_BEFORE_WORDS)
    await party.say(torch.BURNT_INFECTED if infected else torch.BURNT_INNOCENT, seat)
    if infected:
        await tell_who_remains(party)
    if after.last_chance:
        await party.say(lines.STILL_THE_LAST_CHANCE)
    await table.wait(TO_TAKE_IT_IN)
