"""Says why the sensible player chose a move, by the same tests that it chose it with."""

from collections.abc import Sequence

from kiosk.coop.advice import placing
from kiosk.coop.advice.needs import Needs
from kiosk.coop.advice.sensible import Bot, best_party
from kiosk.coop.pieces import Face, Item, Room
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import engine, moves
from kiosk.coop.rules.alien import doubt
from kiosk.coop.rules.moves import Wish
from kiosk.coop.rules.rooms import MACHINES, RULES
from kiosk.coop.rules.round import full_game, rolls
from kiosk.coop.rules.state import State, Step
from kiosk.coop.text import cast
from kiosk.language.messages import _

_ALWAYS: dict[type, str] = {
    int: _("That die is bad, and the torch costs nothing."),
    moves.SetDie: _("A good die in place of a bad one is worth the sleeper's turn."),
    moves.Keep: _("It is the card that helps most."),
    moves.Give: _("A suspect holds the keys, and may be left behind."),
    moves.SameRooms: _("Last round's rooms are still the best ones."),
    moves.Kennel: _("A kennelled dog can infect nobody."),
    moves.DriveOff: _("The weaker it is, the less it can do."),
    moves.Refill: _("A full flamethrower fights, and heats the wire."),
}
_NO_CHOICE = _("There is nothing better to do.")


def reason(state: State, advised: Sequence[Wish]) -> str:
    """`advised` is the moves that one touch makes, and `state` is public."""
    bot, move = Bot(), advised[0]
    needs = Needs(state, bot.weights, None)
    if state.step is Step.LEISURE and isinstance(advised[-1], moves.TestMove):
        move = advised[-1]
    if state.step in (Step.FORECAST, Step.BOARD):
        return _for_the_step(state, move)
    match move:
        case moves.Place() if len(advised) > 1:
            return _("The rest are best where they were.")
        case moves.Place(who, room):
            return _for_a_room(state, needs, who, room)
        case moves.Assign(who) if state.step is Step.ASSIGN:
            return _(
                "These dice do most good, or least harm, with: {who}.", who=cast.name(state, who)
            )
        case moves.Assign() | None if moves.Done() in engine.choices(state):
            return _("There is still work that is worth the risk of bad dice.")
        case moves.Resolve():
            return _for_an_outcome(state, move)
        case moves.Keep(item) if item is Item.KEYS and not state.holders(item):
            return _("A vehicle needs the keys.")
        case moves.BloodTest(who) | moves.WireTest(who):
            return _for_a_test(state, bot, needs, who)
        case moves.Escape():
            return _for_leaving(state, bot)
        case moves.Done():
            return _for_going_on(state, bot, needs)
    return _ALWAYS.get(type(move), _NO_CHOICE)


def _for_a_room(state: State, needs: Needs, who: int, room: Room) -> str:
    if state.present(room):
        return _("Together they get more done than they would apart.")
    if not RULES[room].is_for_work:
        return GUIDES[room].why_go(state.numbers)
    if placing.worth_of_a_roll(state, needs, who, room) <= 0:
        return _("No work is left that is worth a roll.")
    if needs.worth(room, Face.REPAIR, 1) <= needs.worth(room, Face.USE, 1):
        return GUIDES[room].why_go(state.numbers)
    damage = state[MACHINES[room].damage]
    if room in needs.ways_out:
        return _("It is your nearest way out, and has {n} damage.", n=damage)
    return _("It has {n} damage, and you need it to work.", n=damage)


def _for_the_step(state: State, move: Wish) -> str:
    if state.step is Step.BOARD:
        odds = _percent(doubt.chance_of_winning(state, best_party(state, state.way)))
        if isinstance(move, moves.GoAboard) and move.who in state.aboard:
            words = _("Leave {who} behind, for the best chance of winning: {percent}%.")
            return words.fill(who=cast.name(state, move.who), percent=odds)
        return _("That gives the best chance of winning: {percent}%.", percent=odds)
    return _("A new roll could bring a storm.") if move else _("No weather is worse than a storm.")


def _for_a_test(state: State, bot: Bot, needs: Needs, who: int) -> str:
    if bot.is_cornered(state, who):
        return _("They are near the Threat, and a clean test sends them back to green.")
    odds = _percent(needs.doubts[who])
    return _("It is time to know: {percent}% that they are not human.", percent=odds)


def _for_an_outcome(state: State, move: moves.Resolve) -> str:
    if any(rolls.uncancelled(state, move)):
        can_pay_more = any(other.price > move.price for other in rolls.payments(state))
        return _("More suspicion would cost more than this harm.") if can_pay_more else _NO_CHOICE
    if move.price:
        return _("The suspicion costs less than the bad dice would.")
    return _("Of what these dice allow, you need this most.") if move.action else _NO_CHOICE


def _for_leaving(state: State, bot: Bot) -> str:
    if bot.is_sure_enough(state):
        return _("The chance of winning is good enough: {percent}%.", percent=_best_odds(state))
    return _("There may be no other chance to leave.")


def _for_going_on(state: State, bot: Bot, needs: Needs) -> str:
    if state.step is Step.PLACE:
        return _("Everyone has a room.")
    if state.step is Step.NEXT_ROLL:
        is_leaving = bot.is_leaving(state)
        return _("You can leave now.") if is_leaving else _("No work is left that is worth a roll.")
    if engine.choices_of(state, moves.Escape):
        return _(
            "If you left now, the chance of winning would be {percent}% at best.",
            percent=_best_odds(state),
        )
    if state.step in (Step.LEISURE, Step.TESTS) and full_game.can_test(state):
        if needs.in_doubt:
            return _("No clue is strong yet, and a find would set the Alien loose.")
        return _("Nobody is in doubt.")
    return _NO_CHOICE


def _best_odds(state: State) -> int:
    return _percent(doubt.chance_of_winning(state, best_party(state)))


def _percent(chance: float) -> int:
    return round(100 * chance)
