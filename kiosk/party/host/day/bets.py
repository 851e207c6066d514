"""Those who are out bet on who will be tested.

That is a guess about the table, and not about sides, and nobody sees it before the recap.
"""

from dataclasses import replace

from kiosk.engine.phone_views import Choice, PhoneView
from kiosk.engine.touches import OnSeat
from kiosk.language.messages import _, joined
from kiosk.party.host.party import Party
from kiosk.party.text import lines
from kiosk.party.views.day import WhoBets
from kiosk.voice.phrases import Line


def bettors(party: Party) -> tuple[int, ...]:
    return tuple(sorted(party.game.known.eliminated.difference(party.setup.leaving)))


def can_bet_at_the_box(party: Party) -> bool:
    """Not on an upright screen, where all would see the name that is touched."""
    return bool(bettors(party)) and not party.table.is_upright


def how_to_bet(party: Party) -> list[Line]:
    if can_bet_at_the_box(party):
        return party.if_unheard(lines.HOW_TO_BET)
    has_a_phone = any(map(party.phone, bettors(party)))
    return party.if_unheard(lines.HOW_TO_BET_BY_PHONE) if has_a_phone else []


def standing(party: Party) -> dict[int, int]:
    """Returns each bet that can still be won."""
    can_bet, present = bettors(party), party.present
    return {seat: on for seat, on in party.bets.items() if seat in can_bet and on in present}


def on_a_phone(party: Party, view: PhoneView) -> PhoneView:
    """The name that is touched is the bet. There is nothing more to confirm."""
    choices = tuple(Choice(seat, party.name(seat)) for seat in party.present)
    return replace(
        view,
        detail=joined(
            " ", [_("You are out."), _("Who will be tested? The name that you mark is your bet.")]
        ),
        choices=choices,
    )


async def take_a_bet(party: Party) -> None:
    """Asks at the box. Nothing there shows which name was touched."""
    table, ring, out = party.table, party.ring(), bettors(party)
    bettor = OnSeat(out[0]) if len(out) == 1 else await table.ask(WhoBets(ring, out))
    if isinstance(bettor, OnSeat) and isinstance(
        named := await table.ask(WhoBets(ring, party.present, bettor.seat)), OnSeat
    ):
        party.bets[bettor.seat] = named.seat
        await party.announce("", party.name(bettor.seat), _("Your bet is in."), lit=[bettor.seat])
