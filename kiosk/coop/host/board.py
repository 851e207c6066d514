"""Builds the main screen's view from a state."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kiosk.coop import labels
from kiosk.coop.host.tiles import tile
from kiosk.coop.pieces import Item, Phase, Room, Way
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import base, dice, engine, moves
from kiosk.coop.rules.alien import strikes
from kiosk.coop.rules.round import companion, full_game
from kiosk.coop.rules.state import Count, Event, State, Step
from kiosk.coop.text import cast, lines
from kiosk.coop.text.cast import track
from kiosk.coop.views import BesideTheBoard, Board, CrewCard, Die
from kiosk.language.messages import _, _in, _n, joined, listed

_PROMPTS = {
    Step.PLACE: _("To move someone, touch them."),
    Step.KENNEL: _("A kennelled dog meets nobody, but the Alien can feed on it."),
    Step.STRIKE: _("It is loose in the base."),
    Step.COUNT: _("How many characters are there?"),
    Step.TURN: _("One of them is caught."),
    Step.NEXT_ROLL: _("Roll, then choose who acts."),
    Step.DARK_ROLL: _("Now roll, in the dark."),
    Step.ASSIGN: _("Who acts? Touch them, below."),
    Step.RESOLVE: _("Choose what happens."),
    Step.KEEP: _("Keep one."),
    Step.LEISURE: _("Trade gear, or escape if you can."),
    Step.BOARD: _("Take every human, and no Alien. Touch someone to change it."),
    Step.TESTS: _("Touch someone to test them. A human goes back to green."),
    Step.CHECKLIST: _("Touch a dog to kennel it."),
    Step.ROLE_CARDS: _("Turn the role cards. Who won?"),
}
_KEPT = {
    Count.BOILER_FUEL: _("Boiler"),
    Count.GENERATOR_FUEL: _("Generator"),
    Count.WAREHOUSE_FUEL: _("Warehouse"),
    Count.OUTSIDE_FUEL: _in("fuel", "Outside"),
    Count.PANTRY: _in("counter", "Food"),
    Count.RESCUE_STEPS: _("Rescue steps"),
    Count.RESCUE_FUEL: _("Rescue fuel"),
}
_ON_MEETING = Event.MET, Event.ALONE_WITH_DOG, Event.CONTAGION


def board(state: State, seats: Sequence[str], played: int, notes: Sequence[str]) -> Board:
    """Returns the view without its keys, which the host adds."""
    shows_dice = state.step in (Step.ASSIGN, Step.RESOLVE)
    return Board(
        moves=played,
        path=(),
        round=state.round,
        phase=state.phase,
        step=state.step or "",
        track=track(state),
        supplies=_supplies(state, seats),
        tiles=() if state.is_companion else tuple(tile(state, room) for room in Room),
        beside=_beside_the_board(state) if state.is_companion else None,
        cards=tuple(_card(state, seats, who) for who in range(1, len(state.crew) + 1)),
        actor=_in_the_spotlight(state),
        title=_title(state),
        prompt=_prompt(state),
        dice=tuple(map(Die, state.hand.faces)) if shows_dice else (),
        keys=(),
        notes=tuple(_reference_notes(state.public()) or notes),
        can_undo=False,
    )


def instructions(state: State) -> tuple[str, ...]:
    """Returns what the companion asks the players to do on the board."""
    has_no_dog_to_place = state.phase is Phase.DOGS and not state.dog_rooms
    if state.step is not Step.CHECKLIST or state.phase is Phase.SET_UP or has_no_dog_to_place:
        return ()
    return tuple(lines.CHECKLIST[phase] for phase in companion.phases_due(state))


def _beside_the_board(state: State) -> BesideTheBoard:
    unplaced = state.dogs - state.kennelled - len(state.dog_rooms)
    dogs = [GUIDES[room].name for room in state.dog_rooms]
    dogs += [_("Off the board")] * unplaced + [_("Kennel")] * state.kennelled
    counts = tuple((_KEPT[count], state[count]) for count in companion.SUPPLIES if state.counts)
    has_struck = state.step is Step.CHECKLIST and state.phase is Phase.ALIEN
    struck = tuple((GUIDES[room].name, n) for room, n in state.strikes if has_struck)
    to_do = (*instructions(state), *_reminders(state))
    return BesideTheBoard(companion.phases_due(state), to_do, tuple(dogs), counts, struck)


def _reminders(state: State) -> Iterator[str]:
    """Yields what is easy to forget on the board. It is shown, and not said."""
    if state.phase is Phase.PLACEMENT and state.dog_rooms:
        yield _("Is anyone alone with a dog?")
    elif state.phase is Phase.ACTIONS:
        yield _("Take each action on the board, and lay that figure down.")
        yield _("Remember the cooperation bonus, where they share a room.")
    elif state.step is Step.ESCAPE_ROLL:
        yield lines.TO_THE_ESCAPE.line().text


def _card(state: State, seats: Sequence[str], who: int) -> CrewCard:
    one, figure = state.character(who), cast.figure(state, who)
    if one.turned:
        return CrewCard(
            replace(figure, is_alien=True), _in("fate of a character", "turned"), "", False
        )
    if len(seats) > 1:
        subtitle = seats[state.owner(who) - 1]
    elif one.tested_in:
        subtitle = (_("test {n}: stale") if figure.is_stale else _("test {n}: clean")).fill(
            n=one.tested_in
        )
    else:
        subtitle = _("untested")
    holds = _("Suspicion {n}", n=one.cube) if state.is_companion else _gear(state, who)
    return CrewCard(figure, subtitle, holds, one.standing or state.phase is not Phase.ACTIONS)


def _gear(state: State, who: int) -> str:
    names = labels.ITEMS_MID_LINE | {
        Item.FLAMETHROWER: _("flamethrower ({charges})", charges=state[Count.CHARGES])
    }
    held = Counter(state.character(who).gear).items()
    return joined(
        ", ", [_("{item} x{n}", item=names[i], n=n) if n > 1 else names[i] for i, n in held]
    )


def _in_the_spotlight(state: State) -> int:
    if state.step is Step.DEFEND:
        return strikes.can_drive_off(state)[0].who
    return state.actor if state.phase is Phase.ACTIONS else 0


def _title(state: State) -> str:
    if state.step in (Step.BOARD, Step.ESCAPE_ROLL, Step.ROLE_CARDS):
        return _("The escape")
    if state.attacked:
        return GUIDES[state.attacked].name
    if state.actor and state.phase is Phase.ACTIONS:
        who, room = cast.name(state, state.actor), state.character(state.actor).room
        return _("{who}: {room}", who=who, room=GUIDES[room].mid_line) if room else who
    return labels.PHASES[state.phase]


def _prompt(state: State) -> str:
    if state.step is Step.ESCAPE_ROLL:
        odds = float(dice.chance_of_block(state.strength, state.numbers))
        return _n(
            "{n} bad face blocks you. The chance is {percent}%.",
            "{n} bad faces block you. The chance is {percent}%.",
            state.numbers.faces_to_block,
            percent=round(100 * odds),
        )
    if state.step is Step.BOARD and moves.Done() not in engine.choices(state):
        if state.way is Way.RESCUE:
            return _("Nobody is aboard.")
        holders = listed([cast.name(state, who) for who in state.holders(Item.KEYS)], "or")
        return _("You can't leave without the keys: take {who}.", who=holders)
    if state.step is Step.CHECKLIST and (not state.dog_rooms or state.phase is Phase.ALIEN):
        return ""
    if state.step is Step.NEXT_ROLL and state.dark:
        return _("It is dark: choose who rolls.")
    if state.step is Step.DEFEND and state.attacked:
        strength = dict(state.strikes)[state.attacked]
        force = strikes.force(state, state.attacked)
        return _("Strength {strength} against {n}. Drive it off?", strength=strength, n=force)
    if state.step is Step.LEISURE and not base.ways_out(state) and full_game.can_test(state):
        return _("Touch someone to test them. Trade first: an Alien keeps its gear.")
    if state.step is Step.RESOLVE and state.hungry:
        return _("Hungry: one good face is lost.")
    return _PROMPTS.get(state.step or Step.DEAL, "")


def _supplies(state: State, seats: Sequence[str]) -> tuple[str, ...]:
    leader = (_("Leader: {name}", name=seats[state.leader - 1]),) if len(seats) > 1 else ()
    if state.is_companion:
        return (*leader, _("Darkness") if state.dark else _in("status", "Lights on"))
    freezing = _("Freezing {n}/{most}", n=state[Count.FREEZING], most=state.numbers.freezing_track)
    return (
        *leader,
        *((labels.SKIES[state.sky],) if state.sky else ()),
        _(
            "Fuel {n}, outside {outside}",
            n=state[Count.WAREHOUSE_FUEL],
            outside=state[Count.OUTSIDE_FUEL],
        ),
        _("Food {n}, cooked {cooked}", n=state[Count.PANTRY], cooked=state[Count.COOKED]),
        _("Blood {n}", n=state[Count.BLOOD]),
        _("Keys found") if state.holders(Item.KEYS) else _("No keys"),
        *((freezing,) if state.cold or state[Count.FREEZING] else ()),
    )


def _reference_notes(state: State) -> Sequence[str]:
    """Returns what the players need to have in view at this step, in place of the latest news."""
    if state.step is Step.PLACE and moves.Done() in engine.choices(state):
        news = [one for one in engine.apply(state, moves.Done()).news if one.event in _ON_MEETING]
        told = joined(" ", [lines.tell(one, state).text for one in news])
        return [_("If you go on: {news}", news=told) if news else _("Nobody is put at risk.")]
    if state.step is Step.BOARD and state.strength:
        odds = round(100 * dice.chance_of_block(state.strength, state.numbers))
        return [_("The chance that it blocks you, until next round: {percent}%.", percent=odds)]
    return []
