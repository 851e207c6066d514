"""Who may not be human: the dogs' contagion, the tests, and the odds that those and clues leave.

All but what an exposed Alien gains is a house rule.
"""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import combinations
from math import comb, prod
from typing import NamedTuple

from kiosk.coop.pieces import Contagion
from kiosk.coop.rules.alien import clues, threat
from kiosk.coop.rules.state import Clue, Event, State


class _Evidence(NamedTuple):
    """What the table knows of one character."""

    was_human: bool  # at a test, so their role card is a human's
    was_found: bool
    by_a_dog: float  # the chance that they have been infected


def meet_dog(state: State, who: int) -> State:
    """Has them draw from the contagion bag. Nobody sees the token."""
    secrets, one = state.secrets, state.character(who)
    if not secrets.contagion:
        return state
    is_caught = secrets.contagion[0] is Contagion.INFECTED and who not in secrets.not_human
    caught = ((who, state.round),) if is_caught else ()
    secrets = secrets._replace(contagion=secrets.contagion[1:], infected=secrets.infected + caught)
    state = state.but(secrets=secrets).change(who, tokens=one.tokens + 1)
    state = state.tell(Event.CONTAGION, who=(who,))
    return state.tell(Event.STALE, who=(who,)) if one.is_cleared else state


def test(state: State, who: int) -> State:
    if who in state.secrets.not_human:
        state = threat.turn(state.change(who, found=True).tell(Event.NOT_HUMAN, who=(who,)), who)
        return threat.retreat(state, state.numbers.find_relief)
    return clear(state, who)


def clear(state: State, who: int) -> State:
    """Marks them as found human by a test."""
    green = min(state.numbers.green, state.threat)
    state = state.change(who, cube=green, tested_in=state.round, tokens=0)
    return state.tell(Event.HUMAN, who=(who,))


def chance_of_infection(state: State) -> float:
    """Returns the chance that one token infects, as far as the players can know."""
    harmless, infected = state.numbers.contagion
    return infected / (harmless + infected) if state.secrets.contagion else 0


def of_each(state: State) -> dict[int, float]:
    """Returns each living character's chance of not being human, by what the players know."""
    crew, hands = _weigh(state)
    by_a_card = dict.fromkeys(range(1, len(crew) + 1), 0.0)
    for aliens, chance in hands:
        for who in aliens:
            by_a_card[who] += chance
    return {who: 1 - (1 - by_a_card[who]) * (1 - crew[who - 1].by_a_dog) for who in state.living}


def may_hide_a_card(state: State) -> bool:
    """Whether, as far as the players know, any of the crew could hold an Alien's role card."""
    return any(aliens.intersection(state.living) for aliens, _chance in _weigh(state)[1])


def chance_of_winning(state: State, aboard: Collection[int]) -> float:
    """Returns the chance that these are all human, and that no human is left behind."""
    crew, hands = _weigh(state)
    left = [who for who in state.living if who not in aboard]
    by_the_cards = sum(
        chance * prod(crew[who - 1].by_a_dog for who in left if who not in aliens)
        for aliens, chance in hands
        if aliens.isdisjoint(aboard)
    )
    return by_the_cards * prod(1 - crew[who - 1].by_a_dog for who in aboard)


def _weigh(state: State) -> tuple[tuple[_Evidence, ...], list[tuple[frozenset[int], float]]]:
    """Returns the evidence on each character, and `_hands`. Each token counts as a new draw."""
    numbers = state.numbers
    harmless, infected = numbers.contagion
    is_harmless = harmless / (harmless + infected) if infected else 1
    crew = tuple(
        _Evidence(bool(one.tested_in), one.found, 1 - is_harmless**one.tokens) for one in state.crew
    )
    return crew, _hands(crew, numbers.role_cards, numbers.alien_roles, state.clues, numbers.traces)


@lru_cache(maxsize=64)
def _hands(
    crew: tuple[_Evidence, ...],
    role_cards: int,
    alien_roles: int,
    seen: tuple[Clue, ...],
    traces: tuple[int, ...],
) -> list[tuple[frozenset[int], float]]:
    """Returns each set of characters who could hold the Aliens' cards, with its chance."""

    def weighed() -> Iterator[tuple[frozenset[int], float]]:
        untested = [who for who, one in enumerate(crew, 1) if not one.was_human]
        found = {who: one.by_a_dog for who, one in enumerate(crew, 1) if one.was_found}
        for dealt in range(min(alien_roles, len(untested)) + 1):
            ways = comb(role_cards - len(crew), alien_roles - dealt)  # for the rest to be boxed
            for aliens in map(frozenset, combinations(untested, dealt)):
                fit = prod(clues.chances(one.places, aliens, traces)[one.area] for one in seen)
                yield aliens, ways * fit * prod(found[who] for who in found if who not in aliens)

    hands = list(weighed())
    total = sum(weight for _, weight in hands)
    return [(aliens, weight / total) for aliens, weight in hands if weight]
