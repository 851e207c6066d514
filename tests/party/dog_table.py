"""The Dog at the rig."""

from kiosk.party.host.dog.huddle import Huddle
from kiosk.party.record import dog
from kiosk.party.record.game import set_up
from kiosk.party.rules import Infect, Lot, Numbers, Vote
from kiosk.party.settings import Mode
from tests.party.table import PartyTable, Plan

# Four seats. Bo is infected, and is found.
ROUNDS = Numbers(2, {2: 1}), Numbers(3, {2: 3}), Numbers(1, {2: 2})
BO_IS_FOUND = Infect(2), *ROUNDS, Vote({1: 2, 2: 0, 3: 2, 4: 2})
THE_DOG_GETS_AWAY = (
    Infect(0),
    *(Numbers(n, {}) for n in (2, 3, 1)),
    Vote({1: 0, 2: 0, 3: 1, 4: 1}),
    Lot(1),
)


class DogPlan(Plan):
    def ballots(self, voters, candidates):
        return {
            voter: named or max(candidates)
            for voter, named in super().ballots(voters, candidates).items()
        }


class DogTable(PartyTable):
    def __init__(self, *moves, seats=4, **kind):
        super().__init__(*moves, seats=seats, **{"mode": Mode.DOG, **kind})

    def deal(self, players, settings, stations, options):
        setup = set_up(self.store, players, settings, stations, None)
        return dog.DogGame.new(self.store, dog.header([one.name for one in players]), setup)

    def gather(self, *chance):
        return Huddle(self.room, self.game, *chance)

    def seat_guests(self, *moves, errands=(), plan=DogPlan):
        return super().seat_guests(*moves, errands=errands, plan=plan)
