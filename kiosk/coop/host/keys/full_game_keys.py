"""The full game's options, each of which says what it will do."""

from collections.abc import Iterator

from kiosk.coop import labels
from kiosk.coop.advice.sensible import Bot
from kiosk.coop.host.keys import keys, placement_keys
from kiosk.coop.host.keys.keys import KeyPath, card, one
from kiosk.coop.pieces import Face, Item, Room, Way
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import engine, moves
from kiosk.coop.rules.alien import doubt, strikes
from kiosk.coop.rules.engine import choices_of
from kiosk.coop.rules.moves import Done
from kiosk.coop.rules.rooms import MACHINES, RULES, TANKS
from kiosk.coop.rules.round import full_game, rolls
from kiosk.coop.rules.state import Event, State, Step
from kiosk.coop.text import cast, meanings
from kiosk.coop.views import Key, KeyArea
from kiosk.language.messages import _, _in

_ESCAPES = {
    Way.HELICOPTER: _("by helicopter"),
    Way.SNOW_CAT: _("by snow cat"),
    Way.RESCUE: _("with the rescue"),
}
_IF_NOBODY_FIRES = {
    Event.TURNED: _("It takes one of them."),
    Event.PINNED: _("They lose their actions."),
    Event.HELD_OFF: _("They hold it off."),
    Event.WOUNDED: _("They wound it anyway."),
}


def options(state: State) -> Iterator[KeyPath]:
    yield from keys.rolls_and_draws(state)
    if state.step in _AT_EACH_STEP:
        yield from _AT_EACH_STEP[state.step](state)
    yield from keys.faces_to_set(state)


def _forecast(state: State) -> Iterator[KeyPath]:
    assert state.forecast
    yield one(Done(), Key("done", labels.SKIES[state.forecast], _("take the forecast")))


def _defence(state: State) -> Iterator[KeyPath]:
    assert state.attacked
    effect = meanings.of_weakening(state.numbers.drive_off, state.numbers)
    for move in choices_of(state, moves.DriveOff):
        name = f"{move.who} {move.item}"
        yield one(move, Key(name, labels.ITEMS[move.item], effect, place=KeyArea.ROW))
    result = strikes.outcome(state, state.attacked, dict(state.strikes)[state.attacked])
    words = _IF_NOBODY_FIRES[result]
    detail, warning = ("", words) if result is Event.TURNED else (words, "")
    yield one(Done(), Key("done", _("Hold fire"), detail, warning, place=KeyArea.ROW))


def _next_roll(state: State) -> Iterator[KeyPath]:
    for move in choices_of(state, moves.Assign):  # in the dark
        room = state.character(move.who).room
        yield KeyPath((card(move.who, _("Roll"), GUIDES[room].name if room else ""),), (move, None))
    if Done() in engine.choices(state):
        yield from _stopping(state)


def _stopping(state: State) -> Iterator[KeyPath]:
    """If trading is all that is left to do in the round, one key passes over it."""
    after = engine.apply(state, Done())
    end = Key("done", _("End the round"))
    if choices_of(after, moves.Escape) or full_game.can_test(after):
        next_up = _("to escape or test") if choices_of(after, moves.Escape) else _("to test")
        yield one(Done(), Key("done", _("Stop here"), next_up))
    elif after.step is Step.LEISURE:
        yield one(Done(), Key("trade", _("Stop here"), _("to trade gear")))
        yield keys.go_on(state, [Done(), Done()], end)
    else:
        yield keys.go_on(state, [Done()], end)


def _assignments(state: State) -> Iterator[KeyPath]:
    def best(assigned: State) -> moves.Resolve:
        return Bot().best(assigned, choices_of(assigned, moves.Resolve))

    yield from keys.assignments(state, best, _outcome)
    faces = state.hand.faces
    changes = [
        m for m in choices_of(state, moves.SetDie) if faces[m.die - 1].is_bad and not m.face.is_bad
    ]
    if changes and (sleeper := full_game.sleeper(state)):
        change = Bot().best(state, changes)
        was = _("for {face}", face=labels.FACES[faces[change.die - 1]])
        yield one(change, card(sleeper, _("Set {face}", face=labels.FACES[change.face]), was))


def _outcomes(state: State) -> Iterator[KeyPath]:
    return (one(move, _outcome(state, move).key(move)) for move in choices_of(state, moves.Resolve))


def _outcome(state: State, move: moves.Resolve) -> keys.Prospect:
    label: str
    room, sabotages = state.actors_room, rolls.uncancelled(state, move)[0]
    spoils = GUIDES[room].loss(state.numbers, sabotages)
    if not move.action:
        is_lost = rolls.pay(state, move).character(state.actor).turned
        why = "" if is_lost else _why_no_action(state)
        label = _("Pay, no action") if move.price else _("No action")
        return keys.outcome(state, move, label, why, spoils)
    n = RULES[room].work_done(state, move.action, full_game.workers(state, state.actor), move.card)
    label, effect = _work(state, room, move.action, n)
    label = _("{action} + card", action=label) if move.card else label
    return keys.outcome(state, move, label, effect, spoils)


def _why_no_action(state: State) -> str:
    if not state.hand.good:
        return _("No good die is left.")
    if len(state.hand.good) <= state.hungry:
        return _("Hunger takes the one good die.")
    if RULES[state.actors_room].has_no_power(state):
        return _("This room needs power.")
    return _("These dice do nothing here.")


def _work(state: State, room: Room, action: Face, n: int) -> tuple[str, str]:
    """Returns the action's name, and what it comes to."""
    if action is Face.REPAIR:
        left = state[MACHINES[room].damage] - n
        return _("Repair {n}", n=n), _("{n} damage will be left.", n=left)
    if tank := TANKS.get(room):
        fuel, most = state[tank.fuel] + n, tank.tank_size(state.numbers)
        return _("Add {n} fuel", n=n), _("That makes {n} of {most}.", n=fuel, most=most)
    return GUIDES[room].action(n), GUIDES[room].why_go(state.numbers)


def _cards_to_keep(state: State) -> Iterator[KeyPath]:
    return (one(move, _item(state, move.item)) for move in choices_of(state, moves.Keep))


def _item(state: State, item: Item) -> Key:
    return Key(item, labels.ITEMS[item], meanings.of_item(item, state.numbers))


def _leisure(state: State) -> Iterator[KeyPath]:
    for give in choices_of(state, moves.Give):
        holder = _("from {who}", who=cast.name(state, give.who))
        item = Key(f"{give.who} {give.item}", labels.ITEMS[give.item], holder, place=KeyArea.ROW)
        yield one(give, Key("give", _("Hand over gear")), item, card(give.to, _("Takes it")))
    for refill in choices_of(state, moves.Refill):
        yield one(refill, Key("refill", _("Refill"), _("the flamethrower")))
    escapes = choices_of(state, moves.Escape)
    for escape in escapes:
        how = _ESCAPES[escape.way or Way.RESCUE]
        yield one(escape, Key(f"escape {escape.way}", _in("action", "Escape"), how))
    after = engine.apply(state, Done())
    if after.step is not Step.TESTS:
        yield keys.done(state, _("End the round"))
    elif escapes:  # a test ends the chance to escape this round, so it must not be a slip
        yield one(Done(), Key("done", _("Stay, and test"), _("no escape this round")))
    else:
        yield from (KeyPath(option.keys, (Done(), *option.wishes)) for option in _tests(after))


def _boarding(state: State) -> Iterator[KeyPath]:
    for move in choices_of(state, moves.GoAboard):
        now = _("Stays behind") if move.aboard else _("Is aboard")
        yield one(move, card(move.who, now, meanings.of_doubt(state, move.who)))
    for done in choices_of(state, Done):
        odds = round(100 * doubt.chance_of_winning(state, state.aboard))
        yield one(
            done, Key("done", _("Leave now"), _("chance of winning: {percent}%", percent=odds))
        )


def _tests(state: State) -> Iterator[KeyPath]:
    for blood in choices_of(state, moves.BloodTest):
        yield one(blood, card(blood.who, _("Blood test"), meanings.of_doubt(state, blood.who)))
    for wire in choices_of(state, moves.WireTest):
        by_wire = card(wire.who, _("Wire test"), meanings.of_doubt(state, wire.who))
        instead = (
            [Key("wire", _("Wire test"), _("keep the blood"))]
            if full_game.has_blood_test(state)
            else []
        )
        yield one(wire, *instead, by_wire)
    yield keys.done(state, _("End the round"))


_AT_EACH_STEP = {
    Step.FORECAST: _forecast,
    Step.PLACE: placement_keys.placement,
    Step.KENNEL: placement_keys.kennel,
    Step.DEFEND: _defence,
    Step.NEXT_ROLL: _next_roll,
    Step.ASSIGN: _assignments,
    Step.RESOLVE: _outcomes,
    Step.KEEP: _cards_to_keep,
    Step.LEISURE: _leisure,
    Step.BOARD: _boarding,
    Step.TESTS: _tests,
}
