"""How the co-op game goes for each bot: `python -m tests.benchmarks.difficulty`."""

from collections import Counter
from multiprocessing import Pool
from random import Random

from kiosk.coop.bots.simulate import play
from kiosk.coop.bots.strategy import BOTS
from kiosk.coop.pieces import Room, Side, Way
from kiosk.coop.rules import engine, moves
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.state import Event, HowItEnded

GAMES = 1000
SEED = 5_000_000  # the numbers were tuned on seeds below this
NOTABLE = "CONTAGION", "STALE", "DARK", "COLD", "HUNGRY", "WOUNDED", "DRIVEN_OFF"


def what_happened(start, bot, rng):
    """In one game: each room that was used, each kind of event, and how it ended."""
    seen, before, turns = set(), start, set()
    for move, state in play(start, bot, rng):
        if isinstance(move, moves.Resolve) and move.action:
            seen.add(before.actors_room.name)
        seen |= {Room.DORMITORY.name} if isinstance(move, moves.SetDie) else set()
        seen |= {Room.KENNEL.name} if isinstance(move, moves.Kennel) else set()
        seen |= {news.event for news in state.news}
        if before.round == 1 and any(news.event is Event.NOT_HUMAN for news in state.news):
            seen.add("found in round 1")
        turns |= {state.round} if state.strikes else set()
        before = state
    seen |= {"three turns"} if len(turns) >= 3 else set()
    seen.add(state.way if state.ending is HowItEnded.ESCAPED else state.ending)
    if state.winner is Side.HUMANS:
        seen |= {"won", "won early"} if state.round < 4 else {"won"}
    return Counter(seen) + Counter(rounds=state.round)


def measure(difficulty, bot, games=GAMES):
    """The mean of each, over the games."""
    start = engine.start(numbers(difficulty))
    total = sum((what_happened(start, bot, Random(SEED + n)) for n in range(games)), Counter())
    return Counter({what: count / games for what, count in total.items()})


def main():
    pairs = [("easy", "sensible"), ("hard", "sensible"), *(("normal", bot) for bot in BOTS)]
    with Pool() as pool:
        results = dict(zip(pairs, pool.starmap(measure, pairs, chunksize=1), strict=True))
    for (difficulty, bot), found in results.items():
        ways = ", ".join(f"{found[way]:.0%}" for way in (*Way, HowItEnded.ALIEN_KILLED))
        print(
            f"| {difficulty}",
            bot,
            f"{found['won']:.1%}",
            ways,
            f"{found['rounds']:.1f} |",
            sep=" | ",
        )
    normal = results["normal", "sensible"]
    print(f"wins before round 4: {normal['won early'] / normal['won']:.1%}")
    print(f"the Alien has three turns or more: {normal['three turns']:.1%}")
    print(f"found in round 1: {normal['found in round 1']:.1%}")
    print(*(f"{room} {normal[room.name]:.0%}" for room in Room), sep=", ")
    print(*(f"{name.lower()} {normal[Event[name]]:.0%}" for name in NOTABLE), sep=", ")


if __name__ == "__main__":
    main()
