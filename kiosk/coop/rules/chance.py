"""Rolls and draws: which is due at each step, how it is made, and which results are possible."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar, assert_never

from kiosk.coop.pieces import DEPOT, WEAPONS, Contagion, Item, Token
from kiosk.coop.rules import dice
from kiosk.coop.rules.alien import clues, location_deck
from kiosk.coop.rules.moves import (
    Chance,
    Deal,
    Draw,
    Intent,
    Move,
    Reroll,
    Roll,
    Trace,
    Turn,
    Weather,
)
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import State, Step

T = TypeVar("T")

_DUE: dict[Step | None, type[Chance]] = {
    Step.DEAL: Deal,
    Step.WEATHER: Weather,
    Step.FORECAST: Weather,
    Step.TRACE: Trace,
    Step.STRIKE: Draw,
    Step.DOG: Draw,
    Step.TURN: Turn,
    Step.NEXT_ROLL: Roll,
    Step.DARK_ROLL: Roll,
    Step.ESCAPE_ROLL: Roll,
}


def due(state: State) -> type[Chance] | None:
    # In darkness the character is chosen first.
    return None if state.step is Step.NEXT_ROLL and state.dark else _DUE.get(state.step)


def dice_due(state: State) -> int:
    return state.strength if state.step is Step.ESCAPE_ROLL else dice.DICE_PER_ROLL


def can_reroll(state: State) -> list[int]:
    """Returns the dice that a torch may reroll.

    The companion tracks no gear, so it assumes a torch.
    """
    if state.step is not Step.RESOLVE or not state.dark:
        return []
    has_torch = state.is_companion or Item.TORCH in state.character(state.actor).gear
    return [die for die in state.hand.dice if has_torch and die not in state.hand.rerolled]


def draw(state: State, rng: Random) -> Chance:
    kind, numbers = due(state), state.numbers
    if kind is Deal:
        cards = rng.sample(range(1, numbers.role_cards + 1), numbers.alien_roles)
        weapons, depot, bag, contagion = _piles(numbers)
        aliens = tuple(sorted(card for card in cards if card <= numbers.characters))
        decks = _shuffled(weapons, rng), _shuffled(depot, rng)
        return Deal(aliens, *decks, _shuffled(bag, rng), _shuffled(contagion, rng))
    if kind is Weather:
        return Weather(dice.roll_weather(numbers, rng))
    if kind is Draw:
        return Draw(rng.choice(location_deck.cards_left(state)))
    if kind is Trace:
        return Trace(clues.draw(state, rng))
    if kind is Turn:
        return Turn(rng.choice(state.at_risk))
    assert kind is Roll, f"no chance is due at the {state.step} step"
    return Roll(dice.roll(dice_due(state), numbers, rng))


def move_for(state: State, intent: Intent, rng: Random) -> Move:
    """Returns the move that a player's intent comes to, with any roll or draw made."""
    if isinstance(intent, int):
        return Reroll(intent, dice.roll(1, state.numbers, rng)[0])
    return intent or draw(state, rng)


def why_illegal(state: State, move: Chance) -> str | None:
    """Returns why this result is impossible now, or None if it is possible."""
    if not isinstance(move, Reroll) and type(move) is not due(state):
        return "it is not due"
    match move:
        case Deal():
            return _why_bad_deal(move, state.numbers)
        case Weather() | Trace():
            return None
        case Roll(faces):
            count = dice_due(state)
            return None if len(faces) == count else f"{count} dice are due, not {len(faces)}"
        case Reroll(die):
            return None if die in can_reroll(state) else f"die {die} can't be rerolled"
        case Draw(room):
            is_left = room in location_deck.cards_left(state)
            return None if is_left else f"the {room} card is not in the deck"
        case Turn(who):
            return None if who in state.at_risk else f"character {who} is not at risk"
        case _:
            assert_never(move)


def _why_bad_deal(deal: Deal, numbers: Numbers) -> str | None:
    dealt: tuple[Sequence[str], ...] = deal.weapons, deal.depot, deal.bag, deal.contagion
    piles: tuple[Sequence[str], ...] = _piles(numbers)
    if any(sorted(one) != sorted(due) for one, due in zip(dealt, piles, strict=True)):
        return "the decks and the bags don't hold what the header's numbers say"
    fewest = numbers.alien_roles - (numbers.role_cards - numbers.characters)
    dealt_out = set(deal.aliens) & set(range(1, numbers.characters + 1))
    if len(dealt_out) != len(deal.aliens) or not fewest <= len(dealt_out) <= numbers.alien_roles:
        return "the role cards can't have fallen that way"
    return None


def _piles(numbers: Numbers) -> tuple[list[Item], list[Item], list[Token], list[Contagion]]:
    return (
        _pile(WEAPONS, numbers.weapons),
        _pile(DEPOT, numbers.depot),
        _pile(list(Token), (numbers.blood_tokens, numbers.failure_tokens)),
        _pile(list(Contagion), numbers.contagion),
    )


def _pile(kinds: Sequence[T], counts: Sequence[int]) -> list[T]:
    return [kind for kind, count in zip(kinds, counts, strict=True) for _ in range(count)]


def _shuffled(pile: Sequence[T], rng: Random) -> tuple[T, ...]:
    return tuple(rng.sample(pile, len(pile)))
