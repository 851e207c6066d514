"""Every kind of view, as real games produce them."""

from dataclasses import replace
from random import Random

from kiosk import names as naming
from kiosk.demo import subject
from kiosk.games import EVENINGS
from kiosk.home import home
from kiosk.party import views
from kiosk.party.guests import Guests
from kiosk.party.host.script import host
from kiosk.party.minds import BotMinds
from kiosk.party.rules import Infect, Lot, Vote
from kiosk.party.settings import Player, Teller
from kiosk.party.views import PartyAct
from kiosk.views import Act, Keyboard, Touch
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for
from tests.rig import Rig

AWKWARD = ["Maximiliana-Rose", "A", "Wolfgang Amadeus", "W" * 16, "李雷", "[b]Al 🐧", "Zoë"]


def names(seats):
    return (AWKWARD + [f"Konstantinos {n:03}" for n in range(60)])[:seats]


def party_gallery(seats):
    """Views, and captions."""
    players = [Player(name, hard_of_hearing=name == "A") for name in names(seats)]
    errands = [
        (views.Tally, Touch(PartyAct.TALLIES)),
        (views.Summons, Touch(Act.PAUSE)),
        (views.PauseMenu, Touch(PartyAct.LEAVE)),
        (views.WhoLeaves, Touch(Act.PICK, 5)),
    ]
    everyone = range(1, seats + 1)
    tie = Vote({seat: seat for seat in everyone[: seats - 1]})
    rigs = []
    for kind in (
        {},
        {"buttons": True},
        {"secret_votes": True, "quick_nights": True, "teller": Teller.VOLUNTEER},
    ):
        table = PartyTable(players=players, **kind)
        table.seat_guests(*DAY_ONE, tie, NO_VOTE, Infect(1), all_for(1, everyone), errands=errands)
        table.stop_at(views.Dusk, lambda view: view.ring.day == 2)
        table.perform(host, with_opening=True)
        rigs.append(table)

    last = PartyTable(*DAY_ONE, players=players)
    while not last.game.state.last_chance:
        with last.game.telling():
            last.game.play(NO_VOTE)
            last.game.play(Infect(last.game.state.innocent[-1]))
    last.seat_guests(NO_VOTE, Lot(1))
    last.plan.accusation = lambda candidates: 3
    last.perform(host)

    start = Rig()
    errands = [
        (Keyboard, Touch(Act.GO)),
        (views.OptionList, Touch(Act.BACK)),
        (views.Seating, Touch(Act.PICK, 4)),
    ]
    start.watchers.append(
        Guests(start.clock, start, BotMinds(Random(1)), names(seats), errands).see
    )
    start.when(views.Story, start.stop)
    PartyTable(*DAY_ONE, players=players, store=last.store)
    last.store.remember_player("W" * naming.MAX_LENGTH)
    start.run(home(start.room, last.store, Random(1), EVENINGS))
    return sample([*rigs, last, start])


def sample(rigs):
    """The first, the last and the longest of each way that a screen can look."""
    kinds = {}
    for rig in rigs:
        for view in rig.all("show"):
            kinds.setdefault(subject(view), []).append(view)
    picked = [
        v
        for seen in kinds.values()
        for v in (seen[0], seen[-1], max(seen, key=lambda v: len(repr(v))))
    ]
    turned = [
        replace(view, seat=replace(view.seat, number=view.seats // 4 + 1))
        for view in picked
        if isinstance(view, views.Look)
    ]
    captions = {caption for rig in rigs for caption in rig.all("caption")}
    return list(dict.fromkeys(picked + turned)), sorted(captions)
