"""Neither Undo nor advice gives away a hidden card."""

from random import Random

import pytest

from kiosk.coop.advice.sensible import Bot
from kiosk.coop.bots.strategy import RandomBot
from kiosk.coop.pieces import DEPOT, WEAPONS
from kiosk.coop.rules import chance, engine
from kiosk.coop.rules.moves import Correct
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.state import Step
from kiosk.coop.views import Outcome
from tests.coop.play import PLACED, CoopTable


def dealt_otherwise(state, rng):
    """The same game as far as the players can know, with the unseen cards in other places."""
    secrets = state.secrets
    drawn = state.numbers.cards_drawn * (state.step is Step.KEEP)

    def mixed(deck, kinds):
        unseen = [*deck[drawn:], *(item for item in secrets.lost if item in kinds)]
        cards = (*deck[:drawn], *rng.sample(unseen, len(unseen)))
        return cards[: len(deck)], cards[len(deck) :]

    (weapons, lost), (depot, also_lost) = (
        mixed(secrets.weapons, WEAPONS),
        mixed(secrets.depot, DEPOT),
    )
    other = secrets._replace(
        aliens=tuple(rng.sample(state.living, rng.randint(0, 1))),
        infected=(),
        weapons=weapons,
        depot=depot,
        lost=lost + also_lost,
        bag=tuple(rng.sample(secrets.bag, len(secrets.bag))),
        contagion=tuple(rng.sample(secrets.contagion, len(secrets.contagion))),
    )
    return state.but(secrets=other)


@pytest.mark.slow
def test_advice_is_the_same_wherever_the_unseen_cards_are():
    lost = 0
    for seed in range(12):
        rng, state = Random(seed), engine.start(numbers())
        bot = RandomBot(rng) if seed % 2 else Bot(rng)
        while not state.winner:
            if state.round:
                assert dealt_otherwise(state, rng).public() == state.public()
                lost += len(state.secrets.lost)
            state = engine.apply(state, chance.move_for(state, bot.intend(state.public()), rng))
    assert lost


def test_an_ending_that_has_shown_the_role_cards_cannot_be_undone():
    table = CoopTable(*PLACED, Correct("freezing", numbers().freezing_track))
    table.host()
    assert [(bool(view.cards), view.can_undo) for view in table.shown(Outcome)][-1] == (True, False)
