"""The whole game. Each step is picked from what the table has been told, so starting this on a
stored game resumes it: a move that was stored but not told is told, and never made again.
"""

from collections.abc import Sequence
from itertools import chain
from typing import assert_never

from kiosk.engine.interruptions import NOT_SAVED
from kiosk.engine.step import Paused
from kiosk.engine.touches import Act, Touch
from kiosk.language.messages import _
from kiosk.party import rules
from kiosk.party.every_line import every_line
from kiosk.party.host import phone_day
from kiosk.party.host.day.blood import accusation_test, blood_tests, farewell
from kiosk.party.host.day.burning import tell_the_burning
from kiosk.party.host.day.dawn import draw_an_event, tell_the_event
from kiosk.party.host.day.finale import ending, take_accusation
from kiosk.party.host.day.talk import talk
from kiosk.party.host.day.tallies import tell_tally
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.night.dark import night, repeat
from kiosk.party.host.party import Party
from kiosk.party.host.pause import pause, welcome_back
from kiosk.party.host.teaching import LESSONS
from kiosk.party.rules import Leave, Lot, Move, Phase
from kiosk.party.scenes.nightfall import ChangeSeats
from kiosk.party.text import lines
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import LotFalls
from kiosk.voice.effects import Effect

HEARTBEAT_VOLUME = 0.6  # during a last chance
_NUMBERS_RENDERED_AHEAD = 12  # higher ones are rare, and never said at night


async def host(party: Party, *, learners: Sequence[int] = (), resumed: bool = False) -> Touch:
    """Runs a game, and returns what the table wants next: AGAIN, PEEKED, RESEAT, or home."""
    render_ahead(party)
    party.table.phones.clear_captions()
    phone_day.refresh(party)
    lessons = list(LESSONS) if learners else []
    party.is_being_taught = bool(learners)
    request = await welcome_back(party) if resumed else Act.RESUME
    while request not in (PartyAct.PEEKED, PartyAct.GIVE_UP, PartyAct.RESEAT):
        if request is Act.BACK:
            if party.talk_left is not None:
                party.game.change_setup(talk=(len(party.game.record.moves), party.talk_left))
            return request  # the game stays open
        try:
            async with party.table.pausable():
                phone_day.refresh(party)
                while lessons:
                    lessons = lessons[1:] if await lessons[0](party, learners) else []
                party.is_being_taught = False
                if request is PartyAct.REPEAT:
                    await repeat(party)
                while not party.game.known.winner:
                    await step(party)
        except Paused as paused:
            request = await pause(party, paused.cause)
        except ChangeSeats:
            request = PartyAct.RESEAT
        else:
            phone_day.refresh(party)
            return await ending(party)
    party.game.close()
    return request


def render_ahead(party: Party) -> None:
    numbers = range(min(party.game.state.seats, _NUMBERS_RENDERED_AHEAD) + 1)
    names = [name.line for name in party.called]
    party.table.sound.render_ahead(lambda: chain(names, every_line(numbers)))


async def step(party: Party) -> None:
    game = party.game
    phone_day.refresh(party)
    if not game.is_saved:
        await party.say_once(NOT_SAVED)
    await _say_what_is_missing(party)
    if game.untold and not party.present:  # all have gone, so there is nobody to tell
        with game.telling():
            pass
    elif game.untold and (isinstance(game.untold, Leave) or not game.known.phase.is_night):
        with game.telling():
            await _tell(party, game.untold)
    elif party.leaving and game.known.day and not game.untold:
        game.play(Leave(party.leaving[0]))
    else:
        await _play(party)


async def _say_what_is_missing(party: Party) -> None:
    """Tells the table, once, that the game must do without something that it was dealt with."""
    if party.has_lost_its_buzzers and party.is_unheard(lines.NO_BUZZERS):
        line = party.line(lines.NO_BUZZERS)
        await party.announce("", _("No buzzers"), _("Sides are shown on the screen."), line)
    if party.has_lost_its_phones and party.is_unheard(lines.NO_PHONES):
        line = party.line(lines.NO_PHONES)
        await party.announce("", _("No phones"), _("Sides are shown on the screen."), line)


async def _play(party: Party) -> None:
    game = party.game
    match game.known.phase:
        case Phase.DEAL | Phase.FIRST_NIGHT | Phase.DUSK | Phase.NIGHT:
            await night(party)
        case Phase.DAWN:
            draw_an_event(party)
        case Phase.VOTE | Phase.RUNOFF:
            loudness = HEARTBEAT_VOLUME * game.state.last_chance
            with party.table.sound.ambience(Effect.PULSE, loudness):
                if game.state.phase is Phase.RUNOFF or party.is_voting or await talk(party):
                    await hold_vote(party)
        case Phase.LOT:
            game.play(Lot(party.chance.choice(game.state.candidates)))
        case Phase.FINALE:
            await take_accusation(party)
        case Phase.NUMBERS | Phase.OVER:
            raise AssertionError(
                "the numbers are told with the night, and the end has no next step"
            )
        case unknown:
            assert_never(unknown)


async def _tell(party: Party, move: Move) -> None:
    match move:
        case rules.Radio():
            await tell_the_event(party, move)
        case rules.Burn(seat):
            await tell_the_burning(party, seat)
        case rules.Vote():
            await tell_tally(party, move)
            if party.game.state.tested:
                await blood_tests(party)
        case Lot(seat):
            party.table.show(LotFalls(party.ring(), seat))
            await party.say(lines.LOT, seat)
            await blood_tests(party)
        case rules.Accuse(seat):
            await accusation_test(party, seat)
        case Leave(seat):
            await farewell(party, seat)
        case (
            rules.Deal() | rules.FirstInfected() | rules.Naming() | rules.Infect() | rules.Numbers()
        ):
            raise AssertionError("only the night may tell of its secrets")
        case _:
            assert_never(move)
