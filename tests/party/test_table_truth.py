"""Every line and label that states a count, a rule or a forecast is true, in every phase."""

import json
import re
from random import Random

import pytest

from kiosk.engine.touches import Act
from kiosk.party import rules
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import PhoneGuests
from kiosk.party.host.script import host
from kiosk.party.rules.moves import Vote
from kiosk.party.rules.roles.role import Side
from kiosk.party.settings import Mode
from kiosk.party.text import flavour, help, lines, radio
from kiosk.party.views.common import AtRing
from kiosk.party.views.day import Runoff, Talk, Tally
from kiosk.party.views.ending import Ending, Finale
from kiosk.screens.party.layouts import status
from kiosk.voice.phrases import phrases_in
from tests.party.random_play import random_options
from tests.party.table import PartyTable
from tests.party.table_claims import BETWEEN_GAMES, SAID, SHOWN, Claim

GAMES = 90
NOBODY = {"who": [], "whom": [], "helper": []}


class Listener:
    """Plays one game under random rules, with guests who walk out, and notes each claim."""

    def __init__(self, seed):
        rng = Random(seed)
        seats = rng.choice([5, 6, 7, 9, 12])
        kind = rng.choice([{}, {"phones": range(1, seats + 1)}, {"buzzers": True}])
        options = random_options(rng, seats)
        self.table = table = PartyTable(
            seats=seats, options=options, mode=Mode.FAIR, talk_seconds=60, **kind
        )
        self.party, self.game, self.said, self.shown = table.party, table.game, [], []
        self.party.chance = rng
        self._line, self.party.line = self.party.line, self.line
        minds = BotMinds(rng)
        ballots, turnout = minds.ballots, rng.choice([1, 1, 0.5])
        minds.ballots = lambda *among: {
            v: s for v, s in ballots(*among).items() if rng.random() < turnout
        }
        guests = PhoneGuests(table.handsets, table.clock, table, minds, (), ())
        guests.with_phones = {one.name for one in self.game.players if one.phone}
        table.watchers += [guests.see, self.see]
        for _leaver in range(rng.choice([0, 0, 1, 3])):
            table.at(rng.uniform(200, 900), self.mark_a_leaver, rng)
        table.when(Ending, table.stop, after=12)
        table.run(host(self.party, learners=[1] if seed % 3 == 0 else ()))

    def mark_a_leaver(self, rng):
        if isinstance(self.table.view, Talk | Finale | Tally):
            leaving = *self.game.setup.leaving, rng.choice(self.party.present)
            self.game.change_setup(leaving=leaving)
            self.table.touch(Act.PAUSE)

    def line(self, phrase, *who, n=0, helper=None):
        game, under_way = self.game, self.party.vote
        vote = (
            game.untold
            if isinstance(game.untold, Vote)
            else Vote((under_way and under_way.cast) or {})
        )
        votes = [(before, move) for before, move in game.history() if isinstance(move, Vote)]
        self.said.append((phrase, Claim(game.known, game.state, votes, vote, who, n)))
        return self._line(phrase, *who, n=n, helper=helper)

    def see(self, view):
        known = self.game.known
        if isinstance(view, AtRing) and view.ring.rules and view.ring == self.party.ring():
            words = [*help.brief(view.ring.rules), getattr(view, "note", "")]
            words += status(view.ring) if known.day else ()
            if isinstance(view, Talk | Finale | Runoff):
                words += [
                    json.loads(sent)["detail"] for sent in self.table.handsets.latest.values()
                ]
            self.shown += [(text, known) for text in words]


@pytest.fixture(scope="module")
def games():
    return [Listener(seed) for seed in range(GAMES)]


def untrue_lines(games):
    said = (one for game in games for one in game.said)
    return {p.line(n=c.n, **NOBODY).text for p, c in said if p in SAID and not SAID[p](c)}


def labels(games):
    """Yields each label's pattern and words, and whether they are true."""
    shown = {(text, id(state)): state for game in games for text, state in game.shown}
    for (text, _id), state in shown.items():
        for pattern, check in SHOWN.items():
            if found := re.search(pattern, text):
                yield pattern, text, check(state, *map(int, found.groups()))


@pytest.mark.slow
def test_every_line_and_label_is_true(games):
    assert untrue_lines(games) == set()
    assert {text for _pattern, text, is_true in labels(games) if not is_true} == set()
    assert {game.game.state.winner for game in games} == set(Side)
    assert {
        p.line(**NOBODY).text for p in SAID.keys() - {p for game in games for p, _ in game.said}
    } == set()
    assert {pattern for pattern, _text, _is_true in labels(games)} == set(SHOWN)


def test_every_line_with_a_number_in_it_has_a_check():
    counted = {
        p
        for p in phrases_in(lines, flavour, radio)
        if p.line(n=7, **NOBODY).text != p.line(n=8, **NOBODY).text
    }
    assert {p.line(**NOBODY).text for p in counted - SAID.keys() - BETWEEN_GAMES} == set()


@pytest.mark.slow
def test_a_forecast_that_is_one_night_out_is_caught(monkeypatch):
    outlook = rules.outlook
    monkeypatch.setattr(
        rules, "outlook", lambda s: outlook(s)._replace(nights=outlook(s).nights + 1)
    )
    assert untrue_lines([Listener(seed) for seed in range(4)])
