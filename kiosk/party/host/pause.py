"""The menu that a game waits on after a pause or a restart. It shows nothing secret."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kiosk.engine import interruptions
from kiosk.engine.settings import keep
from kiosk.engine.step import Cause
from kiosk.engine.touches import Act, OnItem, OnSeat, Touch
from kiosk.engine.views import Confirm, Help
from kiosk.language.messages import _, _n, joined, listed
from kiosk.party.host import phone_day
from kiosk.party.host.briefing import rules_of_this_game
from kiosk.party.host.day.tallies import browse_tallies, votes_so_far
from kiosk.party.host.party import Party
from kiosk.party.host.phone_change import change_a_phone
from kiosk.party.lobby.swapping import ask_who_swaps
from kiosk.party.rules.options import MIN_SEATS
from kiosk.party.settings import KEY, PACE
from kiosk.party.text import lines
from kiosk.party.views.common import PartyAct
from kiosk.party.views.pause import PauseMenu, WhoLeaves, WhoNeedsTime
from kiosk.voice.phrases import Line

TO_SETTLE = 1.5  # seconds

ARE_YOU_SURE: dict[Touch, Confirm] = {
    PartyAct.PEEKED: Confirm(
        _("Deal a new game?"),
        _("Same seats, new sides. This game can't be resumed."),
        _("Deal again"),
    ),
    PartyAct.GIVE_UP: Confirm(
        _("End this game?"),
        _("It can't be resumed. Past games will tell who was infected."),
        _("End the game"),
    ),
}


async def pause(party: Party, cause: Cause) -> Touch:
    """Returns RESUME, REPEAT, RESEAT, PEEKED, GIVE_UP, or BACK to go home and resume later."""
    said, was_dark = [], party.eyes_are_shut
    if was_dark:
        # The infected may have their eyes open, so they get a moment to close them.
        party.table.show(replace(_view(party, _("Paused"), cause), is_ready=False))
        if cause is not Cause.SPEAKER_UNPLUGGED:
            await party.say(lines.PAUSED_IN_THE_DARK)
        await party.table.wait(TO_SETTLE)
        party.eyes_are_shut = False
        said.append(party.line(lines.EYES_OPEN))
    said += interruptions.apology(party.table, cause)
    return await _menu(party, _("Paused"), said or [party.line(lines.PAUSED)], cause, was_dark)


async def welcome_back(party: Party) -> Touch:
    """Offers the pause menu to a table whose game was cut short."""
    said = [party.line(lines.WELCOME_BACK)]
    return await _menu(party, _("Welcome back"), said, Cause.TOUCH, was_dark=False)


async def _menu(
    party: Party, headline: str, said: list[Line], cause: Cause, was_dark: bool
) -> Touch:
    while True:
        phone_day.refresh(party, _("Paused"))
        view = partial(_view, party, headline, cause)
        touch = await _wait_for_a_touch(party, view, said, was_dark)
        said = []
        if touch is PartyAct.TALLIES:
            await browse_tallies(party)
        elif touch is PartyAct.RULES:
            await party.table.ask(Help(rules_of_this_game(party)))
        elif isinstance(touch, OnItem):
            said = _step_a_setting(party, touch.number)
        elif touch is PartyAct.NEEDS_TIME:
            await _ask_who_needs_time(party)
        elif touch is PartyAct.SWAP:
            said = await _swap_chairs(party)
        elif touch is PartyAct.PHONES:
            said = await change_a_phone(party)
        elif touch is PartyAct.LEAVE:
            await _ask_who_leaves(party)
            if party.leaving and not party.game.known.day:
                return PartyAct.PEEKED  # a new deal, without them
        elif touch not in ARE_YOU_SURE or await party.table.ask(ARE_YOU_SURE[touch]) is Act.GO:
            return touch


async def _wait_for_a_touch(
    party: Party, view: Callable[[], PauseMenu], said: list[Line], was_dark: bool
) -> Touch:
    """Waits for a touch, and announces a pod that comes or goes, or the sound's return."""
    table, was_unplugged, was_silent = party.table, False, bool(party.table.sound.faults)
    while True:
        if bool(party.unplugged) != was_unplugged:
            was_unplugged = not was_unplugged
            said.append(party.line(lines.UNPLUGGED if was_unplugged else lines.PLUGGED_IN))
        if was_silent and not table.sound.faults:  # they have heard nothing of the pause yet
            said = [party.line(lines.EYES_OPEN)] if was_dark else []
            said.append(party.line(interruptions.SOUND_IS_BACK))
        was_silent = bool(table.sound.faults)
        table.show(shown := view())
        if touch := await (
            table.ask_briefly(shown, said.pop(0)) if said else table.next_touch(or_any_change=True)
        ):
            return touch


def _view(party: Party, headline: str, cause: Cause) -> PauseMenu:
    known = party.game.known
    note = interruptions.whether_saved(party.game.is_saved)
    if party.is_voting and party.vote and party.vote.starts_again:
        note = joined(" ", [note, _("This vote will start again.")])
    if party.leaving:
        leaving = listed([party.name(seat) for seat in party.leaving])
        note = _("Leaving when you resume: {names}.", names=leaving)
    note = interruptions.explanation(party.table, cause) or note
    if party.unplugged:
        note = _n(
            "Unplugged: the seat of {name}.",
            "Unplugged: {n} seats, from {name}.",
            len(party.unplugged),
            name=party.name(party.unplugged[0]),
        )
    is_silent = cause is Cause.SPEAKER_UNPLUGGED and party.table.sound.faults
    options = [setting.option(party.game.store) for setting in party.table.pause_settings]
    shown = [
        *((o.label, o.value) for o in options),
        (PACE.label, PACE.offered()[party.settings.pace]),
    ]
    return PauseMenu(
        _("No sound") if is_silent else headline,
        note,
        can_repeat=not known.phase.is_night and not known.winner,
        has_begun=party.game.has_begun,
        has_tallies=bool(votes_so_far(party)),
        settings=tuple(joined(": ", pair) for pair in shown),
        offers_phones=party.table.phones.are_allowed,
    )


def _step_a_setting(party: Party, number: int) -> list[Line]:
    """Steps a setting on, and returns what to say. The box's own come first, and then the pace."""
    of_the_box, store = party.table.pause_settings, party.game.store
    if number < len(of_the_box):
        of_the_box[number].step(store)
        return [party.line(lines.HOW_LOUD)] if of_the_box[number].is_heard else []
    keep(store, KEY, PACE.key, party.settings.pace)  # it may have changed while the game waited
    PACE.step(store)
    party.game.change_setup(settings=replace(party.settings, pace=PACE.value(store)))
    return []


async def _ask_who_needs_time(party: Party) -> None:
    game = party.game
    while isinstance(
        touch := await party.table.ask(WhoNeedsTime(party.ring(), game.setup.needs_time)), OnSeat
    ):
        game.change_setup(needs_time=tuple(sorted(set(game.setup.needs_time) ^ {touch.seat})))


async def _swap_chairs(party: Party) -> list[Line]:
    """Swaps two players, and returns what to say. A button stays with its chair."""
    if not (pair := await ask_who_swaps(party.table, party.ring())):
        return []
    seats, partner = range(1, party.game.state.seats + 1), dict([pair, pair[::-1]])
    places, claimed = [partner.get(seat, seat) for seat in seats], party.stations.names
    party.game.change_setup(
        chairs=tuple(map(party.chair, places)),
        stations=replace(
            party.stations, names=tuple(claimed[seat - 1] for seat in places if claimed)
        ),
    )
    party.table.seats.assign(party.stations.names)
    return [
        party.line(lines.SWAPPED, *pair),
        *([party.line(lines.BUTTONS_STAY)] if claimed else []),
    ]


async def _ask_who_leaves(party: Party) -> None:
    touch = await party.table.ask(WhoLeaves(party.ring(), party.present))
    if not isinstance(touch, OnSeat):
        return
    question = _("Is {name} leaving?", name=party.name(touch.seat))
    if party.game.known.day:
        detail = _("They are out of this game, and their side is shown.")
    elif len(party.present) <= MIN_SEATS:
        detail = _("The others can play The Dog, or seat someone else.")
    else:
        detail = _("I will deal a new game to the others.")
    if await party.table.ask(Confirm(question, detail, _("Yes, leaving"))) is Act.GO:
        party.game.change_setup(leaving=(*party.game.setup.leaving, touch.seat))
