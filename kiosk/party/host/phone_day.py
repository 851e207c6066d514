"""What each phone shows between questions. It is dull on purpose, so that people look up."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import islice

from kiosk.engine.phone_views import Card, Listing, PhoneView
from kiosk.language.messages import Message, _, _n, joined, listed
from kiosk.party import rules
from kiosk.party.channels.phones.by_night import COVER
from kiosk.party.host.cards import secret_of
from kiosk.party.host.day.tallies import counts
from kiosk.party.host.party import Party
from kiosk.party.recap.facts import vote_titles
from kiosk.party.rules import Phase, Side, State, Vote
from kiosk.party.text.roles import mask_of

_SIDES = {Side.INNOCENT: _("{name}: innocent"), Side.INFECTED: _("{name}: infected")}
_WINNERS = {Side.INNOCENT: _("The innocent win"), Side.INFECTED: _("The infected win")}


def refresh(party: Party, title: str = "") -> None:
    """Brings every phone up to date. A `title` stands in place of the time of day."""
    views = day_views(party)
    party.table.phones.rest({s: replace(v, title=title or v.title) for s, v in views.items()})


def darken(party: Party, in_use: Collection[int]) -> None:
    """Gives the phones their night. A cover lies where it will stay, so that a thumb can too."""

    def view(seat: int) -> PhoneView:
        dark = PhoneView(party.name(seat), _("Night"), is_dark=True)
        if seat in in_use:
            return replace(dark, cover=COVER)
        if seat in party.present:
            return replace(dark, detail=_("Tonight the box calls you. Keep your eyes shut."))
        return replace(dark, detail=_("You are out. Look at nobody's screen until the day breaks."))

    party.table.phones.rest({seat: view(seat) for seat in _with_a_phone(party)})


def day_views(party: Party) -> dict[int, PhoneView]:
    """Returns each phone's view by day: what the table has been told, and its owner's own side."""
    if not (seats := _with_a_phone(party)):
        return {}
    known, listings = party.game.known, tuple(_listings(party))
    return {seat: _view(party, known, seat, listings) for seat in seats}


def _with_a_phone(party: Party) -> list[int]:
    return [seat for seat, phone in enumerate(party.game.setup.phones, 1) if phone]


def _view(party: Party, known: State, seat: int, listings: tuple[Listing, ...]) -> PhoneView:
    name = party.name(seat)
    if known.winner:
        outcome = _("You have won.") if rules.has_won(known, seat) else _("You have lost.")
        has_left = seat in party.game.setup.leaving
        return PhoneView(
            name, _WINNERS[known.winner], "" if has_left else outcome, listings=listings
        )
    if not known.day:
        title = _("Night {night}", night=1) if party.game.has_begun else _("Before the first night")
        return PhoneView(name, title, _("Listen to the box."))
    title = _("The finale") if known.phase is Phase.FINALE else _("Day {day}", day=known.day)
    if known.phase.is_night:
        title = _("Night {night}", night=known.day + 1)
    count = _n(
        "Of the {living} still in, {n} is infected.",
        "Of the {living} still in, {n} are infected.",
        len(known.infected),
        living=len(known.living),
    )
    if party.game.untold:  # what the box is about to say may change it
        count = _("Watch the box.")
    if seat in known.eliminated:
        return PhoneView(name, title, joined(" ", [_("You are out."), count]), listings=listings)
    is_last_chance = known.last_chance and not party.game.untold
    detail = joined(" ", [count, _("This is your last chance.") if is_last_chance else ""])
    if known.phase.is_night and party.game.untold:  # yesterday's side may no longer be true
        return PhoneView(name, title, listings=listings)
    if known.phase is Phase.RUNOFF and seat in known.tied and not party.game.untold:
        detail = _("You are in the runoff, so you have no vote.")
    if seat in party.yet_to_look:
        detail = _("In case you missed your side in the night, hold the key below.")
    card, cover = _card(party, known, seat), _("Hold to see your side")
    return PhoneView(
        name, title, detail, cover=cover, listings=listings, card=card, seated=party.seated
    )


def _card(party: Party, known: State, seat: int) -> Card:
    """Unlike the night's, it lists every ally."""
    ring, allies = party.ring(), rules.knowledge(known, seat).allies
    partners = tuple(ring[ally] for ally in sorted(allies & known.aware - {seat}))
    return replace(secret_of(party, known, seat), partners=partners).card


def _listings(party: Party) -> Iterator[Listing]:
    game, known = party.game, party.game.known
    shown = range(1, known.seats + 1) if known.winner else sorted(known.eliminated)
    if sides := tuple(_side(known, seat).fill(name=party.name(seat)) for seat in shown):
        yield Listing(_("Who was what") if known.winner else _("Who is out"), sides)
    told = list(islice(game.history(), len(game.known_states) - 1))
    votes = [(before, move) for before, move in told if isinstance(move, Vote)]
    titles = vote_titles(before for before, _vote in votes)
    for title, (before, vote) in reversed(list(zip(titles, votes, strict=True))):
        yield Listing(title, tuple(_rows(party, before, vote)) or (_("No ballots"),))


def _rows(party: Party, before: State, vote: Vote) -> Iterator[str]:
    for count in counts(party, before, vote):
        words = _("{name}: {n}, from {voters}") if count.voters else _("{name}: {n}")
        yield words.fill(name=count.seat.name, n=count.ballots, voters=listed(count.voters))


def _side(known: State, seat: int) -> Message:
    """A traitor is unmasked only once the game is over."""
    if known.winner and seat in known.traitors and seat not in known.turned:
        return mask_of(known, seat).in_a_list
    return _SIDES[known.side(seat)]
