"""The nosy neighbour: an innocent who obeys every instruction, and notices everything.

Each of their senses makes a note about each other player, each night. From half of the games they
learn what each note tends to mean, and with that they guess in the other half.
"""

import json
import math
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from kiosk.engine.touches import OnSeat
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import PhoneGuests
from kiosk.party.channels.buttons import BEAT
from kiosk.party.host.dog.rounds import deal_the_numbers
from kiosk.party.host.night.dark import night
from kiosk.party.rules import Event, Phase, Radio, Vote
from kiosk.party.settings import Mode
from kiosk.party.views.channels import Drum, LapSlot, SecretBallot, Sweep
from kiosk.party.views.night import Taken
from tests.room import eyes
from tests.room.tables import EVERY_TABLE, position, table_of

GAMES = 60
TOO_GOOD = 4.0  # standard errors. Hundreds of guesses are scored, so some reach 3 by luck.
_SAME_FOR_BOTH_SIDES = ("name", "emblem", "choices", "question", "seconds_left", "card", "answer")


class Night(NamedTuple):
    table: object
    events: list
    before: object
    after: object


def play_two_nights(kind, mode, seats, seed):
    table = table_of(kind, mode, seats, seed)
    table.is_upright = seed % 4 > 1  # so in both halves of the games
    touch, button, rng = table.touch, table.button, Random(seed)

    def noted_touch(what):
        if isinstance(what, OnSeat):
            is_shared = isinstance(table.view, Drum)
            table.note("finger", (rng.choice(table.view.allies) if is_shared else None, what.seat))
        touch(what)

    def noted_button(seat, down):
        if down:
            table.note("click", seat)
        button(seat, down)

    table.touch, table.button = noted_touch, noted_button
    guests = PhoneGuests(table.handsets, table.clock, table, BotMinds(rng), ())
    guests.with_phones = {player.name for player in table.game.players if player.phone}
    table.watchers.append(guests.see)
    for _night in range(2):
        before, began = position(table), len(table.events)
        table.perform(deal_the_numbers if mode is Mode.DOG else night)
        yield Night(table, table.events[began:], before, position(table))
        if mode is Mode.DOG:
            continue
        with table.game.telling():
            while (phase := table.game.state.phase) in (Phase.DAWN, Phase.VOTE):
                table.game.play(Radio(Event.STATIC) if phase is Phase.DAWN else Vote({}))
        if not table.game.state.phase.is_night:
            return


def _neighbours(night, me):
    seats = night.after.seats
    return (me - 2) % seats + 1, me % seats + 1


def _spells(night, me):
    party = night.table.party
    return eyes.open_spells(night.events, party.name(me), has_a_phone=bool(party.phone(me)))


def _of_kind(night, kind):
    return [(event.at, event.what) for event in night.events if event.kind == kind]


def by_the_screen(night, me):
    for _at, view in eyes.seen(night.events, _spells(night, me)):
        match view:
            case LapSlot(seat=seat, secret=secret) if secret and seat.number != me:
                yield seat.number, (secret.infected, bool(secret.role), secret.number)
            case Drum(allies=allies) | Sweep(allies=allies):
                yield from ((seat, "marked") for seat in allies)
            case Taken(seats=taken):
                yield from ((seat.number, "taken") for seat in taken)
            case SecretBallot(voter=voter, picked=picked) if picked and voter != me:
                yield picked, "ticked"


def by_fingers(night, me):
    spells = _spells(night, me)
    for at, (_whose, seat) in _of_kind(night, "finger"):
        if any(since <= at < until for since, until in spells):
            yield seat, "touched"


def by_reaching(night, me):
    """A hand that reaches for the box is noticed, unless all hands have been told to be there."""
    if not any("Everyone, lean in" in said for _at, said in _of_kind(night, "caption")):
        yield from ((whose, "reached") for _at, (whose, _) in _of_kind(night, "finger") if whose)


def by_clicks(night, me):
    beats = [(at, v.seat) for at, v in _of_kind(night, "show") if isinstance(v, Sweep) and v.seat]
    in_view = {at for at, _view in eyes.seen(night.events, _spells(night, me))}
    clicked = defaultdict(list)
    for at, seat in _of_kind(night, "click"):
        on = [n for n, (began, _) in enumerate(beats) if began <= at < began + BEAT]
        clicked[seat] += on
    left, right = _neighbours(night, me)
    for seat, other in ((left, right), (right, left)) if beats else ():
        halves = tuple(2 * n // len(beats) for n in clicked[seat])
        yield seat, "together" if clicked[seat] == clicked[other] else halves
        yield from ((beats[n][1], "named") for n in clicked[seat] if beats[n][0] in in_view)


def by_their_phones(night, me):
    """All but the card. In the dark, the page shows a pick only on the card."""
    for seat in _neighbours(night, me):
        for _at, (phone, data) in _of_kind(night, "phone"):
            if phone == night.table.party.phone(seat):
                shown = json.loads(data)
                yield seat, str({k: v for k, v in shown.items() if k not in _SAME_FOR_BOTH_SIDES})
                if not shown["is_dark"]:
                    yield from ((pick, "picked") for pick in shown["answer"]["picks"])


def by_the_network(night, me):
    """The sizes and times of what each phone is sent, beside the usual ones."""
    sent = defaultdict(list)
    for at, (phone, data) in _of_kind(night, "phone"):
        sent[phone].append((at, len(data)))
    usual = Counter(map(len, sent.values())).most_common(1)
    for seat in night.after.living:
        if own := sent.get(night.table.party.phone(seat)):
            yield seat, (len(own) - usual[0][0], max(size for _at, size in own) // 8)


SENSES = by_the_screen, by_fingers, by_reaching, by_clicks, by_their_phones, by_the_network
SECRETS = {
    "the aware": lambda night: night.before.infected,
    "sides": lambda night: night.after.infected,
    "victims": lambda night: set(night.after.newest),
    "roles": lambda night: {s for role, s in night.after.holders.items() if role.is_secret},
}


def surprises(nights):
    """Yields each note of a game, and by how much each secret differs from its public odds."""
    for one in nights:
        for me in one.after.innocent:
            others = [seat for seat in one.after.living if seat != me]
            holders = {name: who(one).intersection(others) for name, who in SECRETS.items()}
            for sense in SENSES:
                notes = defaultdict(set)
                for seat, note in sense(one, me):
                    notes[seat].add(note)
                for seat in notes.keys() & others:
                    for secret, among in holders.items():
                        note = one.before.day, frozenset(notes[seat])
                        surprise = (seat in among) - len(among) / len(others)
                        yield (sense.__name__, secret), note, surprise
                    if one.after.numbers:  # which an infected neighbour, asleep too, would want
                        surprise = (one.after.numbers.of(seat) == 1) - 1 / 3
                        yield (sense.__name__, "numbers"), note, surprise


def edges(kind, mode, seats, games):
    """Returns by how many standard errors each sense beats the public record, on each secret."""
    played = [list(surprises(play_two_nights(kind, mode, seats, seed))) for seed in range(games)]
    gains = defaultdict(lambda: [0.0] * games)
    for half in 0, 1:
        learnt = defaultdict(list)
        for guess, note, surprise in (one for game in played[half::2] for one in game):
            learnt[guess, note].append(surprise)
        means = {key: sum(seen) / (len(seen) + 1) for key, seen in learnt.items()}
        for game in range(1 - half, games, 2):
            for guess, note, surprise in played[game]:
                gains[guess][game] += means.get((guess, note), 0) * surprise
    # Each half both teaches and is guessed at, which doubles the variance.
    spread = {guess: math.sqrt(2 * sum(g * g for g in each)) for guess, each in gains.items()}
    return {guess: sum(gains[guess]) / error for guess, error in spread.items() if error > 1e-9}


def enough_games(seats):
    return 3 * GAMES if seats == 5 else GAMES


if __name__ == "__main__":
    for kind, mode, seats in EVERY_TABLE:
        best = max(edges(kind, mode, seats, enough_games(seats)).values(), default=0)
        print(f"{kind}, {mode}, {seats} seats: {best:.1f}", "TOO GOOD" * (best > TOO_GOOD))
