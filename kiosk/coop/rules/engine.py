"""Starts a game, says what is legal, and applies a move."""

from collections.abc import Iterator

from kiosk.coop.pieces import ROOMS, Room
from kiosk.coop.rules import base, chance, counters
from kiosk.coop.rules.alien import threat
from kiosk.coop.rules.moves import (
    Chance,
    Choice,
    ChoiceT,
    Correct,
    Draw,
    Intent,
    Move,
    Reroll,
    Resolve,
    Roll,
    Weather,
)
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.round import companion, full_game, full_game_choices, rolls
from kiosk.coop.rules.state import EDITION, Character, IllegalMove, State

MOST_PLAYERS = 3


def start(
    numbers: Numbers,
    players: int = 1,
    *,
    is_companion: bool = False,
    deck: tuple[Room, ...] = ROOMS,
    edition: int = EDITION,
    owners: tuple[int, ...] = (),
    names: tuple[str, ...] = (),
    keeps_supplies: bool = False,
) -> State:
    if not 1 <= players <= MOST_PLAYERS:
        raise IllegalMove(f"a game has 1 to {MOST_PLAYERS} players, not {players}")
    if not 1 <= edition <= EDITION:
        raise IllegalMove(f"unknown edition {edition}; this version knows 1 to {EDITION}")
    if owners and (len(owners) != numbers.characters or not {*owners} <= {*range(1, players + 1)}):
        raise IllegalMove(f"'owners' must give each character a player, from 1 to {players}")
    if names and len(names) != numbers.characters:
        raise IllegalMove(f"'crew' must have {numbers.characters} names, not {len(names)}")
    crew = (Character(numbers.yellow),) * numbers.characters
    state = State(numbers, players, is_companion, crew, numbers.threat_start, numbers.dogs, deck)
    state = state.but(edition=edition, owners=owners, names=names)
    return _run(companion.begin(state, keeps_supplies) if is_companion else full_game.begin(state))


def choices(state: State) -> Iterator[Choice]:
    """Returns what the players may choose.

    Besides these, there may be chance due, and corrections.
    """
    return companion.choices(state) if state.is_companion else full_game_choices.choices(state)


def choices_of(state: State, kind: type[ChoiceT]) -> list[ChoiceT]:
    return [move for move in choices(state) if isinstance(move, kind)]


def intents(state: State) -> Iterator[Intent]:
    """Yields what the players may ask for: chance that is due, a choice, or a torch's reroll."""
    if chance.due(state):
        yield None
    yield from choices(state)
    yield from chance.can_reroll(state)


def apply(state: State, move: Move) -> State:
    step = state.step
    if not step:
        raise IllegalMove("the game is already over")
    if why_illegal := _why_illegal(state, move):
        raise IllegalMove(f"{why_illegal}, at the {step} step of round {state.round}")
    by_hand = isinstance(move, Weather | Roll | Reroll | Draw) and move.by_hand
    is_final = isinstance(move, Chance) and not by_hand
    state = state.but(news=(), is_final=is_final)
    if isinstance(move, Correct):
        return _run(counters.correct(state, move.counter, move.value))
    apply_move = companion.apply if state.is_companion else full_game.apply
    return _run(apply_move(state.but(step=None), step, move))


def preview_payment(state: State, move: Resolve) -> State:
    """Returns the suspicion track as this payment would leave it, up to any draw for who turns."""
    return _preview(rolls.pay(state.but(step=None, agenda=()), move))


def preview_round_end(state: State) -> State:
    """Returns the suspicion track as the Threat's move at the end of the round would leave it."""
    return _preview(threat.move_at_round_end(state.but(step=None, agenda=())))


def _preview(state: State) -> State:
    while state.agenda and not state.step:
        state = _next_job(state)
    return state


def _why_illegal(state: State, move: Move) -> str | None:
    if isinstance(move, Chance):
        return chance.why_illegal(state, move)
    if not isinstance(move, Correct):
        return None if move in choices(state) else "that is not one of the choices"
    counter = counters.counters(state).get(move.counter)
    if not counter:
        return f"there is no counter {move.counter!r}"
    if not counter.least <= move.value <= counter.most:
        return f"{move.counter!r} can be {counter.least} to {counter.most}"
    return None


def _run(state: State) -> State:
    """Runs the agenda until the game waits at a step, or ends."""
    end_if_decided = companion.end_if_decided if state.is_companion else base.end_if_decided
    while not state.winner:
        state = end_if_decided(state)
        if state.step or state.winner:
            break
        state = _next_job(state)
    shows_the_cards = state.winner and not state.is_companion
    return state.but(is_final=True) if shows_the_cards else state


def _next_job(state: State) -> State:
    job = state.agenda[0]
    return job.run(state.but(agenda=state.agenda[1:]), *job.args)
