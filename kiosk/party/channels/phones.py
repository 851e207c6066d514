"""A night on phones: everyone chooses at once, and then everyone looks at once.

Every phone is sent a view on each tick and at no other time, whatever anyone touches.
"""

from collections.abc import Callable, Mapping, Sequence

from kiosk.engine.phone_views import Answer, Card, Choice, PhoneView, Private
from kiosk.engine.phones import DELIVERY
from kiosk.language.messages import _, _n
from kiosk.party.channels import drumming as victims
from kiosk.party.channels import screen as lap
from kiosk.party.channels.buttons import Picks
from kiosk.party.host.cards import card_of
from kiosk.party.host.party import Party
from kiosk.party.rules import Phase
from kiosk.party.text import lines
from kiosk.party.views.channels import PhoneNight
from kiosk.party.views.night import EyesShut
from kiosk.voice.phrases import Phrase

# In seconds
TO_CHOOSE = 11.0
TO_LOOK = 7.0
TICK = 1.0

PHRASES = (
    *(lines.NIGHT_FALLS_ON_PHONES, lines.OTHERS_SLEEP, lines.PHONES_WAKE, lines.TOUCH_A_NAME),
    *(lines.THUMB_DOWN, lines.NOT_ALL_HAVE_LOOKED, lines.DAY_BREAKS_ON_PHONES),
)
CHOOSE, LOOK = _("Choose on your phone"), _("Hold your thumb down")

_Answers = Mapping[int, Answer]


async def night_on_phones(party: Party) -> Phrase:
    """Those without a phone have laps of their own. Returns the words that end this night."""
    game, phoned, others = party.game, party.on_phones, party.at_the_box
    picks: Picks = {}
    if others and game.state.phase is Phase.NIGHT:
        await party.say(lines.NIGHT_FALLS)
        await party.table.wait(lap.TO_SETTLE)
        picks = await lap.choose_in_turn(party, others)
        await party.say(lines.PHONES_WAKE)
    else:
        party.table.show(PhoneNight(_("Cup your phone")))
        await party.say(lines.NIGHT_FALLS_ON_PHONES)
        if others:
            await party.say(lines.OTHERS_SLEEP)
    if game.state.phase is Phase.NIGHT:
        victims.attack(party, picks | await choose(party, phoned, picks))
    with game.telling():
        unseen = await look(party, {seat: card_of(party, game.state, seat) for seat in phoned})
        lost = unseen.difference(party.on_phones)  # the others can look whenever they like
        if in_a_lap := [seat for seat in party.present if seat in others or seat in lost]:
            party.table.show(EyesShut())
            await party.say(lines.EYES_SHUT)
            await party.table.wait(lap.TO_SETTLE)
            await lap.show_sides(party, game.state, in_a_lap)
    return lines.DAY_BREAKS if in_a_lap else lines.DAY_BREAKS_ON_PHONES


async def choose(party: Party, seats: Sequence[int], earlier: Picks) -> Picks:
    """The infected see each other, and each other's picks. In a practice there are none."""
    infected, most = party.game.state.infected, party.options.victims
    victim = _n("Touch your victim.", "Touch your {n} victims.", most)
    suspect = _n("Touch a suspect.", "Touch {n} suspects.", most)
    everyone = [Choice(seat, party.name(seat)) for seat in party.present]

    def view(seat: int, answers: _Answers) -> PhoneView:
        private = Private(suspect)
        if seat in infected:
            so_far = earlier | {other: answer.picks for other, answer in answers.items()}
            allies = tuple(sorted(infected - {seat}))
            private = Private(
                victim, allies, tuple(sorted(p for a in allies for p in so_far.get(a, ())))
            )
        choices = tuple(choice for choice in everyone if choice.seat != seat)
        return PhoneView(party.name(seat), _title(party), "", True, choices, most, private=private)

    party.table.show(PhoneNight(CHOOSE))
    answers = await _ask_on_each_tick(party, seats, view, lines.TOUCH_A_NAME, TO_CHOOSE)
    return {seat: answer.picks for seat, answer in answers.items() if answer.picks}


async def look(party: Party, cards: Mapping[int, Card]) -> set[int]:
    """Returns who never did, though all were given a second chance."""

    def view(seat: int, answers: _Answers) -> PhoneView:
        private, cover = Private(card=cards[seat]), _("Hold your thumb here")
        return PhoneView(
            party.name(seat), _title(party), is_dark=True, cover=cover, private=private
        )

    unseen = set(cards)
    for phrase in lines.THUMB_DOWN, lines.NOT_ALL_HAVE_LOOKED:
        party.table.show(PhoneNight(LOOK))
        answers = await _ask_on_each_tick(party, list(cards), view, phrase, TO_LOOK)
        unseen -= {seat for seat, answer in answers.items() if answer.has_looked}
        if unseen.isdisjoint(party.on_phones):
            break
    return unseen


def _title(party: Party) -> str:
    day = party.game.known.day
    return _("Night {night}", night=day + 1) if party.game.has_begun else _("Just practice")


async def _ask_on_each_tick(
    party: Party,
    seats: Sequence[int],
    view: Callable[[int, _Answers], PhoneView],
    cue: Phrase,
    seconds: float,
) -> _Answers:
    table = party.table
    tick, until = table.now(), table.now() + party.paced(seconds)
    table.start_saying(party.line(cue))
    with table.phones.asking(until, is_quiet=True) as question:
        while tick < until:
            table.phones.show({seat: view(seat, question.answers) for seat in seats})
            tick = min(tick + TICK, until)
            await table.wait(tick - table.now())
        await table.wait(DELIVERY)
    return question.answers
