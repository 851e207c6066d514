"""The whole game. Each step is picked from what the table has been told, so starting this on a
stored game resumes it: a move that was stored but not told is told, and never made again.
"""

from enum import Enum

from kiosk.party import lines
from kiosk.party.host.blood import blood_test, farewell, hot_wire, verdict
from kiosk.party.host.finale import ending, take_accusation
from kiosk.party.host.night import night, repeat
from kiosk.party.host.opening import opening
from kiosk.party.host.party import Party
from kiosk.party.host.pause import pause, welcome_back
from kiosk.party.host.talk import talk
from kiosk.party.host.vote import hold_vote, tell_tally
from kiosk.party.rules import Accuse, Leave, Lot, Move, Phase, Vote
from kiosk.party.views import LotFalls, PartyAct
from kiosk.table import Paused
from kiosk.views import Act


async def host(party: Party, *, with_opening: bool = False, resumed: bool = False) -> Enum:
    """Runs a game, and returns what the table wants next: AGAIN, PEEKED, RESEAT, or home."""
    party.render_ahead()
    wish = await welcome_back(party) if resumed else Act.RESUME
    while wish not in (PartyAct.PEEKED, PartyAct.GIVE_UP):
        try:
            async with party.table.pausable():
                if with_opening:
                    await opening(party)
                    with_opening = False
                if wish is PartyAct.REPEAT:
                    await repeat(party)
                while not party.game.known.winner:
                    await step(party)
        except Paused:
            wish = await pause(party)
        else:
            return (await ending(party)).act
    party.game.close()
    return wish


async def step(party: Party) -> None:
    game = party.game
    if game.known.phase in (Phase.FIRST_NIGHT, Phase.NIGHT):
        await night(party)
    elif move := game.untold:
        with game.telling():
            await _tell(party, move)
    elif game.state.phase is Phase.VOTE and party.leaving:
        game.play(Leave(party.leaving[0]))
    elif game.state.phase is Phase.VOTE:
        await talk(party)
        await hold_vote(party)
    elif game.state.phase is Phase.RUNOFF:
        await hold_vote(party)
    elif game.state.phase is Phase.LOT:
        game.play(Lot(party.chance.choice(game.state.candidates)))
    else:
        await take_accusation(party)


async def _tell(party: Party, move: Move) -> None:
    match move:
        case Vote():
            await tell_tally(party, move)
            if tested := party.game.state.tested:
                await blood_test(party, tested)
        case Lot(seat):
            party.table.show(LotFalls(party.ring(), seat))
            await party.say(lines.LOT, seat)
            await blood_test(party, seat)
        case Accuse(seat):
            await hot_wire(party, seat)
            await verdict(party, seat)
        case Leave(seat):
            await farewell(party, seat)
