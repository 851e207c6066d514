"""Builds the main screen's view from a state."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from kiosk.coop import labels
from kiosk.coop.host.keys import placement_keys
from kiosk.coop.host.tiles import tiles
from kiosk.coop.pieces import Item, Phase, Way
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import base, dice, engine, moves
from kiosk.coop.rules.alien import clues, strikes
from kiosk.coop.rules.round import companion, full_game
from kiosk.coop.rules.state import Count, Event, News, State, Step
from kiosk.coop.text import cast, dangers, lines, meanings, ways_out
from kiosk.coop.text.cast import track
from kiosk.coop.views import BesideTheBoard, Board, CrewCard, Die
from kiosk.language.messages import _, _in, _n, joined, listed

_PROMPTS = {
    Step.FORECAST: _("Take the forecast, or roll afresh."),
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
    Count.RESCUE_STEPS: _("SOS steps"),
    Count.RESCUE_FUEL: _("SOS fuel"),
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
        status=_status(state.public(), seats),
        tiles=() if state.is_companion else tiles(state.public()),
        beside=_beside_the_board(state) if state.is_companion else None,
        cards=cards(state, seats),
        actor=_in_the_spotlight(state),
        title=_title(state),
        prompt=_prompt(state),
        dice=tuple(map(Die, state.hand.faces)) if shows_dice else (),
        keys=(),
        notes=tuple(_reference_notes(state.public()) or notes),
        can_undo=False,
        slime=next((one.area for one in state.clues if one.round >= state.round - 1), None),
    )


def cards(state: State, seats: Sequence[str]) -> tuple[CrewCard, ...]:
    return tuple(_card(state, seats, who) for who in range(1, len(state.crew) + 1))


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
    subtitle = seats[state.owner(who) - 1] if len(seats) > 1 else ""
    holds = _("Suspicion {n}", n=one.cube) if state.is_companion else gear(state, who)
    is_active = one.standing or state.phase is not Phase.ACTIONS
    against = 0 if one.tested_in else clues.against(state, who)
    return CrewCard(figure, subtitle, holds, is_active, against, bool(one.tokens))


def gear(state: State, who: int) -> str:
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
    due = companion.phases_due(state) if state.step is Step.CHECKLIST else ()
    if Phase.PLACEMENT in due:
        return _("Touch those who meet.")
    if Phase.TESTS in due:
        return _("Touch anyone who is tested.")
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


def _status(state: State, seats: Sequence[str]) -> tuple[str, ...]:
    leader = _("Leader: {name}", name=seats[state.leader - 1]) if len(seats) > 1 else ""
    if state.is_companion:
        parts = [leader, _("Darkness") if state.dark else _in("status", "Lights on")]
    else:
        frozen, most = state[Count.FREEZING], state.numbers.freezing_track
        freezing = _("Freezing {n}/{most}", n=frozen, most=most) if state.cold or frozen else ""
        sky = _("Weather: {what}", what=labels.SKIES_MID_LINE[state.sky]) if state.sky else ""
        parts = [ways_out.in_brief(state), freezing or sky, leader]
    return tuple(filter(None, parts))


def _reference_notes(state: State) -> Sequence[str]:
    """Returns what the players need to have in view at this step, in place of the latest news."""
    if state.step is Step.PLACE:
        return [*_if_they_go_on(state), *(danger.line.text for danger in dangers.ahead(state))]
    if state.step is Step.DEFEND:
        crew, weapons = state.present(state.attacked), strikes.weapons(state, state.attacked)
        return [meanings.of_a_force(state, crew, weapons)]
    if state.step is Step.BOARD and state.strength:
        odds = round(100 * dice.chance_of_block(state.strength, state.numbers))
        return [_("The chance that it blocks you, until next round: {percent}%.", percent=odds)]
    return []


def _if_they_go_on(state: State) -> list[str]:
    """Says whom the placement puts at risk, once a key can end it."""
    if not (made := placement_keys.finishing(state)):
        return []
    news = reduce(engine.apply, made, state).news
    at_risk = (
        News(event, who=tuple(sorted(w for one in news if one.event is event for w in one.who)))
        for event in _ON_MEETING
    )
    told = [lines.tell(one, state).text for one in at_risk if one.who]
    return [_("If you go on: {news}", news=joined(" ", told))] if told else []
