"""`Huddle`: The Dog and its players, which every step of its host is given."""

from dataclasses import replace
from random import Random

from kiosk.engine.phone_views import PhoneView
from kiosk.engine.table import Table
from kiosk.language.messages import _
from kiosk.party.gathering import Gathering
from kiosk.party.record.dog import DogGame
from kiosk.party.record.game import PartySetup
from kiosk.party.rules.dog import DOG, DogState
from kiosk.party.text import dog
from kiosk.party.views.channels import Secret
from kiosk.party.views.common import Ring, Seat
from kiosk.voice.phrases import Name


class Huddle(Gathering):
    """For the vote and the test, the dog has the place on the ring after the last player's."""

    def __init__(self, table: Table, game: DogGame, chance: Random, shuffler: Random) -> None:
        self.game = game
        self.chance = chance
        self.dog = game.state.seats + 1
        super().__init__(table, game.store, [*game.header["seats"], dog.NAME], shuffler)
        self.dog_has_a_place = False
        self.talked_in = 0  # the latest round whose talk is over
        self.talk_left: float | None = None

    @property
    def setup(self) -> PartySetup:
        return self.game.setup

    @property
    def present(self) -> tuple[int, ...]:
        return self.game.state.players

    @property
    def emblems(self) -> tuple[int, ...]:
        """The players', and then the first free one for the dog."""
        theirs = self.setup.emblems or self.game.state.players
        return *theirs, min(set(range(1, self.dog + 1)).difference(theirs))

    @property
    def round(self) -> int:
        return len(self.game.known.rounds)

    def ring(self) -> Ring:
        names = self.seated if self.dog_has_a_place else self.seated[:-1]
        emblems = self.emblems
        seats = tuple(Seat(s, name, own_emblem=emblems[s - 1]) for s, name in enumerate(names, 1))
        return Ring(seats, day=self.round)

    def place_of(self, suspect: int) -> int:
        return self.dog if suspect == DOG else suspect

    def suspect_at(self, place: int) -> int:
        return DOG if place == self.dog else place

    def secret_of(self, state: DogState, seat: int) -> Secret:
        is_due = self.setup.asked < len(state.rounds)
        return Secret(seat == state.infected, number=state.rounds[-1].of(seat) if is_due else 0)

    def show_the_phones(self, title: str, detail: str = "") -> dict[int, PhoneView]:
        """Returns their views. Each has its owner's side on it, from the first dawn."""
        known, views = self.game.known, {}
        for seat in filter(self.phone, self.present):
            views[seat] = view = PhoneView(self.name(seat), title, detail)
            if known.rounds:
                card, cover = self.secret_of(known, seat).card, _("Hold to see your side")
                views[seat] = replace(view, cover=cover, card=card)
        self.table.phones.rest(views)
        return views

    def _calls(self) -> tuple[Name, ...]:
        return *super()._calls()[:-1], Name(dog.NAME, dog.NAME)
