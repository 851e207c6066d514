import json
from random import Random

import pytest

from kiosk.engine import record
from kiosk.engine.touches import Act, OnUnfinished
from kiosk.engine.views import Confirm, Help
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.party.bots import dog as bots
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.lobby.seating import Lobby
from kiosk.party.rules import Infect, Numbers, Side, dog
from kiosk.party.views.channels import LapSlot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Tally
from kiosk.party.views.dog import DogPause, DogStory, DogTalk, Pointing
from kiosk.party.views.ending import Ending
from kiosk.party.views.practice import Story
from kiosk.storage.archive import Archive
from kiosk.textfile import BadLine
from tests.party.dog_table import BO_IS_FOUND, ROUNDS, THE_DOG_GETS_AWAY, DogTable
from tests.party.senses import sensed_by_all
from tests.rig import NoUpkeep, Rig

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"]
KINDS = pytest.mark.parametrize(
    "kind",
    [
        {},
        {"secret_votes": True},
        {"buttons": True},
        {"buzzers": True},
        {"phones": range(1, 5)},
        {"phones": (1, 3)},
    ],
    ids=str,
)


def replayed(*moves, **header):
    lines = [{"format": 1, "game": "dog", "seats": NAMES[:3], **header}, *moves]
    return record.read(map(json.dumps, lines), games().rulebooks)


UNTIL_THE_VOTE = [
    {"move": "infect", "seat": 0},
    *[{"move": "numbers", "number": 1, "guesses": {}}] * 3,
]


def test_a_record_is_replayed():
    played = replayed(*UNTIL_THE_VOTE, {"move": "vote", "ballots": {}}, {"move": "lot", "seat": 0})
    assert list(played.rulebook.story(played))[-3:] == [
        "Vote: no ballots.",
        "The lot falls on the dog.",
        "The wire tests the dog. The innocent win.",
    ]


@pytest.mark.parametrize(
    ("moves", "header", "why"),
    [
        ([], {"seats": NAMES[:2]}, "3 to 8 seats, not 2"),
        ([], {"seats": NAMES}, "3 to 8 seats, not 9"),
        ([], {"options": {"victims": 2}}, "victims"),
        ([{"move": "infect", "seat": 4}], {}, "no seat 4"),
        ([{"move": "accuse", "seat": 1}], {}, "accuse"),
        ([*UNTIL_THE_VOTE[:3], {"move": "vote", "ballots": {}}], {}, "'numbers' is due"),
        (
            [UNTIL_THE_VOTE[0], {"move": "numbers", "number": 1, "guesses": {"0": 1}}],
            {},
            "who are: none",
        ),
        ([*UNTIL_THE_VOTE, {"move": "vote", "ballots": {"0": 1}}], {}, "no seat 0 to vote"),
        (
            [
                *UNTIL_THE_VOTE,
                {"move": "vote", "ballots": {"1": 2, "2": 1}},
                {"move": "lot", "seat": 0},
            ],
            {},
            "tied",
        ),
    ],
)
def test_a_bad_record_is_refused_by_its_cause(moves, header, why):
    with pytest.raises(BadLine, match=why):
        replayed(*moves, **header)


@pytest.mark.parametrize("seats", range(dog.FEWEST, dog.MOST + 1))
def test_the_humans_win_40_to_65_percent_and_no_blind_rule_does_better(seats):
    def share(*voter):
        return bots.simulate(seats, range(2500), Random(1), *voter)["wins"][Side.INNOCENT] / 2500

    rules = (
        lambda seat, odds, talked_of, rng: dog.DOG,
        lambda seat, odds, talked_of, rng: 1,
        lambda seat, odds, talked_of, rng: rng.choice([s for s in odds if s != seat]),
    )
    assert max(map(share, rules)) < 0.4 <= share() <= 0.65


@KINDS
@pytest.mark.parametrize(
    ("moves", "wins"), [(BO_IS_FOUND, (1, 0, 1, 1)), (THE_DOG_GETS_AWAY, (0,) * 4)]
)
def test_a_whole_game(kind, moves, wins):
    table = DogTable(**kind).seat_guests(*moves)
    assert table.perform(host_the_dog, is_new_to_some=True) is Act.BACK
    assert (table.moves, table.shown(Ending)[0].wins) == (list(moves), wins)
    assert bool(table.shown(Pointing)) == (not kind)
    assert table.heard("It was the dog all along") == (moves is THE_DOG_GETS_AWAY)
    assert not table.store.game().open


@KINDS
def test_nothing_that_can_be_sensed_depends_on_who_it_is(kind):
    def sensed(infected):
        rounds = (
            Numbers(one.number, {infected: infected % 3 + 1} if infected else {}) for one in ROUNDS
        )
        table = DogTable(**kind).seat_guests(Infect(infected), *rounds, BO_IS_FOUND[-1])
        table.stop_at(Tally)
        table.perform(host_the_dog)
        return sensed_by_all(table)

    assert sensed(0) == sensed(2) == sensed(3)


def test_the_recap_tells_what_was_answered_who_was_lucky_and_who_saw_through_it():
    table = DogTable().seat_guests(*BO_IS_FOUND)
    table.guests.delays[Ending] = 60
    table.perform(host_the_dog)
    assert table.heard("But Bo was answering this.") == 2
    assert table.heard("By luck, Bo") == table.heard("Well spotted, Ann, Cy and Di.") == 1


def test_the_phones_have_the_talks_clock():
    table = DogTable(phones=range(1, 5)).seat_guests(*BO_IS_FOUND)
    table.stop_at(DogTalk)
    table.perform(host_the_dog)
    assert 45 in [json.loads(sent)["seconds_left"] for _phone, sent in table.all("phone")]


def test_help_gives_the_dogs_own_rules_on_every_screen():
    table = DogTable().seat_guests(errands=[(LapSlot, Act.HELP)])
    table.stop_at(Help)
    table.perform(host_the_dog)
    assert "or else the dog is" in table.view.shown.brief[0]


@pytest.mark.parametrize(
    ("seats", "cards"),
    [
        (3, ["The Dog"]),
        (5, ["Classic", "Fair", "Outpost", "The Dog"]),
        (9, ["Classic", "Fair", "Outpost"]),
    ],
)
def test_next_leads_to_the_games_that_so_many_can_play(store, seats, cards):
    store.keep_setting("party.seats", [{"name": name} for name in NAMES[:seats]])
    store.keep_setting("party.settings", {"mode": "dog"})
    rig = Rig()
    rig.touches(Act.GO)
    rig.run(Lobby(rig.room, store).run())
    assert [card.title for card in rig.view.cards] == cards
    assert cards[rig.view.chosen] == ("Classic" if seats == 9 else "The Dog")


def evening(store, seated, errands=(), until=Home, times=2):
    rig = Rig()
    guests = Guests(rig.clock, rig, BotMinds(Random(1)), seated, errands)
    rig.watchers += [guests.see, lambda view: len(rig.shown(until)) == times and rig.stop()]
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    return rig


def test_it_counts_in_the_evenings_score_and_the_records_and_a_fifth_brings_the_party_game(store):
    rig = evening(store, NAMES[:4], [(Ending, PartyAct.AGAIN)])
    assert rig.heard("A Thing is loose") == rig.heard("With your side comes") == 1
    assert rig.shown(Ending)[-1].score in [
        f"Games won: innocent {n}, infected {2 - n}." for n in range(3)
    ]
    rig = evening(store, NAMES[:5], until=Story, times=1)
    assert [(score.side, score.played) for score in Archive(store).scores("Ann")] == [("dog", 2)]
    assert (rig.view.page, rig.heard("this is for you")) == (1, 0)  # all are new to that game
    assert games()["dog"].summarise(store, store.game(1)).title.startswith("The Dog: the")


def test_it_is_left_and_resumed_from_home_and_gives_way_to_a_new_game_only_when_asked(store):
    evening(store, NAMES[:4], [(DogTalk, Act.PAUSE), (DogPause, Act.BACK)])
    rig = evening(store, NAMES[:5], until=Confirm, times=2)
    assert rig.shown(Home)[0].unfinished == ("The Dog, round 1, with Ann, Bo, Cy and Di",)
    assert rig.view.question == "Start a new game?"
    rig = evening(store, NAMES[:4], [(Home, OnUnfinished(0))])
    assert (bool(rig.shown(Ending)), rig.shown(DogStory), store.open_games()) == (True, [], [])
