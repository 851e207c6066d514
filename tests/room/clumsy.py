"""Clumsy guests: late, tapping twice, slow to read, and with phones that lock.

`python -m tests.room.clumsy GAMES` plays that many, at every kind of table in turn. Each game fails
as soon as a ballot or a pick is lost unsaid, or someone doesn't know their side.
"""

import json
import re
import sys
from collections import Counter
from random import Random

from kiosk.engine.touches import Act, OnSeat
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import says_infected
from kiosk.party.channels.buzzers import SIGNAL
from kiosk.party.host.dog.huddle import Huddle
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.host.script import host
from kiosk.party.settings import Mode
from kiosk.party.views.channels import Drum, LapSlot, SecretBallot, Sweep
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import OpenBallot, Talk, Tally, VoteClosed
from kiosk.party.views.dog import DogTalk
from kiosk.party.views.ending import Ending
from kiosk.party.views.night import Dawn, Dusk
from kiosk.party.views.quiz import Quiz
from tests.room.tables import EVERY_TABLE, position, table_of

# In seconds
LATE = 0.2, 2.0
SECOND_TAP = 0.1, 0.5
TO_OPEN_THE_EYES = 0.2, 1.0
A_WORD = 1 / 3
LOCKS_AFTER = 30
WAKES_AFTER = 1, 6
UNNOTICED_FOR = 6  # by the server, if a locked page stays open
PAGE_SETTLES, A_HOLD, PAGE_TICK = 2.3, 0.8, 0.5
LONGEST_GAME = 6 * 3600


class Phone:
    """A guest and their page, whose keys are dead until they have settled."""

    def __init__(self, guests, seat):
        self.guests, self.seat, self.name = guests, seat, guests.table.party.name(seat)
        self.is_locked, self.question, self.lock = False, None, None
        self.touched()

    def touched(self):
        if self.lock:
            self.lock.cancel()
        self.lock = self.guests.after(LOCKS_AFTER, self.locks)

    def locks(self):
        def is_missed():
            if self.is_locked:
                self.guests.table.room.phones.on_disconnect(f"@{self.name}")

        self.is_locked, self.question = True, None
        self.guests.after(self.guests.rng.choice([0, UNNOTICED_FOR]), is_missed)

    def wakes(self):
        self.touched()
        if self.is_locked:
            self.is_locked = False
            self.guests.table.room.phones.on_connect(f"@{self.name}")

    def see(self, shown):
        if self.is_locked or shown["question"] == self.question:
            return
        self.question, guests, card = shown["question"], self.guests, shown["card"]
        seconds = PAGE_SETTLES + guests.late()
        if shown["cast"] and not shown["answer"]["is_cast"]:
            self.does(seconds, picks=[guests.ballot(self.seat)])
            if guests.rng.random() < 0.8:  # the rest take a touch for enough
                self.does(seconds + guests.late(), picks=[guests.ballot(self.seat)], is_cast=True)
        elif shown["choices"] and card:
            seconds += A_HOLD + A_WORD * len(" ".join(card["lines"][:1]).split())
            for count in range(1, shown["picks"] + 1):
                picks = guests.picks(self.seat, shown["picks"])[:count]
                self.does(seconds + count * guests.late() / 2, picks=picks)
        elif card and (shown["is_dark"] or "missed your side" in shown["detail"]):
            self.does(guests.late() + A_HOLD, has_looked=True)

    def does(self, seconds, **change):
        def touch():
            if not self.is_locked and self.question == question:
                self.touched()
                if "has_looked" in change:
                    card = handsets.shown(self.name)["card"]
                    self.guests.believes[self.seat] = says_infected(card)
                    self.guests.numbers[self.seat] = card["lines"][0].count("•")
                self.guests.after(PAGE_TICK, send)

        def send():
            handsets.use(self.name, lambda shown: shown["question"] == question and change)

        question, handsets = self.question, self.guests.table.handsets
        self.guests.after(seconds, touch)


class ClumsyGuests(Guests):
    """What is public they leave to the punctual guests, whose touches come late too."""

    def __init__(self, table, seed):
        super().__init__(table.clock, table, BotMinds(Random(seed)), ())
        self.table, self.rng, self.after = table, Random(seed), self._after
        self.believes, self.meant, self.tally = {}, {}, Counter()
        self.numbers, self.to_be_stored = {}, {}
        self.delays = {Talk: 45, DogTalk: 45, Dusk: 20}
        self.phones = {
            f"@{p.name}": Phone(self, s) for s, p in enumerate(table.game.players, 1) if p.phone
        }
        self._said, self._moves_at_dusk, self._has_voted_again = "", 0, False
        self._sweep_lateness, self._blind = {}, {}
        note, table.note = (
            table.note,
            lambda kind, what=None: (note(kind, what), self.sense(kind, what)),
        )
        table.watchers.append(self.see)

    def late(self):
        return self.rng.uniform(*LATE)

    def ballot(self, seat):
        return self.meant.setdefault(seat, self.rng.choice(position(self.table).candidates))

    def picks(self, seat, most):
        state = position(self.table)
        among = state.innocent if seat in state.infected else state.living
        among = [other for other in among if other != seat]
        return self.meant.setdefault(seat, self.rng.sample(among, min(most, len(among))))

    def sense(self, kind, what):
        if kind == "caption":
            self._said += what
            if re.search(r"[Ww]ake (your phone|it)|on your phone all day", what):
                for phone in self.phones.values():
                    self.after(self.rng.uniform(*WAKES_AFTER), phone.wakes)
        elif kind == "phone":
            self.phones[what[0]].see(json.loads(what[1]))
        elif kind == "buzz" and what[1] == SIGNAL and self._said.endswith("your number."):
            self.numbers = {int(name[1:]): pulses for name, pulses in what[0].items()}
        elif kind == "buzz" and what[1] == SIGNAL and not self._said.endswith("your patient."):
            self.believes |= {int(name[1:]): pulses > 1 for name, pulses in what[0].items()}

    def see(self, view):
        is_new = view.scene != self._view.scene
        super().see(view)
        match view:
            case Dusk() if is_new:
                self.meant, self._said, self._moves_at_dusk = {}, "", len(self.table.moves)
            case LapSlot():
                self._in_a_lap(view, is_new)
            case Drum(allies=allies) if is_new:
                for count, pick in enumerate(self.picks(allies[0], view.picks), 1):
                    self.tap(1.5 + self.late() + count, OnSeat(pick))
            case SecretBallot(voter=voter) | OpenBallot(voter=voter) if is_new:
                self.tap(seconds := 1 + self.late(), OnSeat(self.ballot(voter)))
                if isinstance(view, SecretBallot) and self.rng.random() < 0.8:
                    self.tap(seconds + self.late(), Act.GO)
            case Dawn() if is_new and self.meant:
                self._check_the_picks()
            case VoteClosed() if is_new:
                self._check_the_ballots(view.late)
            case Tally(can_undo=True) if is_new:  # which closes a vote out loud
                self._check_the_ballots(())
                self.meant = {}
            case Quiz(practice_number=0) if is_new:
                state = position(self.table)
                assert all(self.numbers[seat] == state.numbers.of(seat) for seat in state.living)
                self.tally["numbers"] += len(state.living)
            case Ending():
                self.table.stop()

    def tap(self, seconds, touch):
        """A second tap on a new screen is dropped by the window: see test_double_tap.py."""

        def first():
            if self._view.scene == scene or not isinstance(self._view, OpenBallot):
                self.table.touch(touch)  # even if its screen has gone

        def second():
            if self._view.scene == scene:
                self.table.touch(touch)

        scene = self._view.scene
        self.after(seconds, first)
        if self.rng.random() < 0.3:
            self.after(seconds + self.rng.uniform(*SECOND_TAP), second)

    def press(self, seat, seconds, hold=0.05):
        again = [seconds + self.rng.uniform(*SECOND_TAP)] * (hold < 1 and self.rng.random() < 0.3)
        for at in seconds, *again:
            self.after(at, lambda: self.table.button(seat, True))
            self.after(at + hold, lambda: self.table.button(seat, False))

    def _in_a_lap(self, view, is_new):
        def has_read():
            if self._view == view:
                self.believes[seat], self.numbers[seat] = view.secret.infected, view.secret.number

        seat, looks = view.seat.number, self.rng.uniform(*TO_OPEN_THE_EYES)
        if view.choices and is_new:
            seconds = looks + A_WORD * (1 + len(view.secret.task.split())) + self.late()
            for count, pick in enumerate(self.picks(seat, view.picks)):
                self.tap(seconds + 1.5 * count, OnSeat(pick))
        elif not view.secret and is_new:
            self.press(seat, self.late(), hold=1.5)
        elif view.secret and not view.choices:
            self.after(looks * is_new + A_WORD * (3 if view.secret.number else 1), has_read)

    def _use_buttons(self, view):
        if not isinstance(view, Sweep):
            return None if isinstance(view, LapSlot) else super()._use_buttons(view)
        if not view.seat:
            self._sweep_lateness = {seat: self.late() for seat in view.ring.living}
            self._blind = {seat: self.rng.choice(view.ring.living) for seat in view.ring.living}
        for seat in position(self.table).voters:
            if not view.at_night:
                wanted = [self.ballot(seat)]
            else:
                wanted = (
                    self.picks(seat, view.picks) if seat == view.chooser else [self._blind[seat]]
                )
            if view.seat in wanted and not self.table.party.phone(seat):
                self.press(seat, self._sweep_lateness[seat])
        return None

    def _touch_in_a_game(self, view):
        if isinstance(view, LapSlot | Drum | SecretBallot | OpenBallot):
            return None
        if isinstance(view, Talk | DogTalk):
            state, self.meant = position(self.table), {}
            assert all(self.believes[seat] == (seat in state.infected) for seat in state.living)
        if isinstance(view, VoteClosed):
            self.meant, self._has_voted_again = {}, bool(view.late) and not self._has_voted_again
            return PartyAct.VOTE_AGAIN if self._has_voted_again else Act.GO
        return super()._touch_in_a_game(view)

    def _check_the_ballots(self, late):
        if isinstance(self.table.party, Huddle):  # whose ballots are checked once they are stored
            self.to_be_stored = {seat: self.meant[seat] for seat in self.meant if seat not in late}
            return
        cast = self.table.party.vote.cast
        for seat in position(self.table).voters:
            assert cast.get(seat) == self.meant.get(seat, 0) or seat in late
            self.tally["ballots, with their voter named" if seat in late else "ballots"] += 1

    def _check_the_picks(self):
        lines = map(json.loads, self.table.store.game().lines[1 + self._moves_at_dusk :])
        stored = [
            pair
            for line in lines
            for key in ("picks", "names")
            for pair in line.get(key, {}).items()
        ]
        for seat, picks in self.meant.items():
            is_kept = any((str(seat), pick) in stored for pick in picks)
            assert is_kept or "chance will choose" in self._said
            self.tally["picks" if is_kept else "picks, with the table told"] += 1
        self.meant = {}


def play(seed):
    """Returns how many ballots and picks there were, and how many second calls."""
    kind, mode, seats = EVERY_TABLE[seed % len(EVERY_TABLE)]
    is_secret = True if kind == "screen" and seed // len(EVERY_TABLE) % 2 else None
    table = table_of(kind, mode, seats, seed, secret_votes=is_secret, talk_seconds=60)
    guests = ClumsyGuests(table, seed)
    table.at(LONGEST_GAME, table.stop)
    table.perform(host_the_dog if mode is Mode.DOG else host)
    for voter, named in guests.to_be_stored.items():
        assert table.party.place_of(table.moves[4].ballots[voter]) == named
        guests.tally["ballots"] += 1
    assert table.game.known.winner, f"game {seed} waits for ever"
    again = (
        "I call you again",
        "I still need",
        "Someone has not",
        "Not everyone has",
        "Someone missed",
    )
    return guests.tally + Counter({"second calls": sum(map(table.heard, again)), "games": 1})


if __name__ == "__main__":
    print(dict(sum(map(play, range(int(sys.argv[1]))), Counter())))
