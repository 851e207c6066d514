"""The blood test, and the other times that a player's side is shown to all."""

from typing import assert_never

from kiosk.engine.table import Table
from kiosk.language.messages import _, _in
from kiosk.party.host.party import Party
from kiosk.party.rings import partly_told
from kiosk.party.rules import Event, Phase, State
from kiosk.party.settings import Teller
from kiosk.party.text import flavour, lines, radio
from kiosk.party.views.common import Ring
from kiosk.party.views.day import HotWire, Summons, Verdict
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line

# In seconds
HEARTBEATS = 3.0
HEARTBEATS_IN_A_ROW = 1.5  # where a vote tests several
HISS = 1.2
SILENCE_AFTER_HISS = 1.2
SOUND_BEFORE_WORDS = 0.8
TO_TAKE_IT_IN = 1.5


async def blood_tests(party: Party) -> None:
    """Reveals the results of the move that is stored, one at a time."""
    before, after = party.game.known, party.game.state
    is_one_of_several = len(after.tested) > 1
    if is_one_of_several and party.settings.teller is Teller.BOX:
        await _hear_them_all(party, after.tested)
    told = before
    for number, seat in enumerate(after.tested, 1):
        await _summon(party, told, seat, is_one_of_several)
        told = partly_told(before, after, after.tested[:number])
        await _verdict(party, told, seat, is_brief=is_one_of_several)
    await _what_follows(party, before, after)


async def accusation_test(party: Party, seat: int) -> None:
    after = party.game.state
    await _hot_wire(party, party.game.known, seat, HEARTBEATS)
    await _verdict(party, after, seat, is_brief=False)
    if seat in after.turned:
        await tell_who_remains(party)
    await party.table.wait(TO_TAKE_IT_IN)


async def farewell(party: Party, seat: int) -> None:
    after = party.game.state
    infected = seat in after.turned
    party.table.show(
        Verdict(party.ring(after), seat, infected, _("and has left"), is_by_test=False)
    )
    await party.say(lines.LEFT_INFECTED if infected else lines.LEFT_INNOCENT, seat)
    if not after.winner:
        await party.say(lines.INFECTED_COUNT, n=len(after.infected))
    await party.table.wait(TO_TAKE_IT_IN)


async def tell_who_remains(party: Party) -> None:
    after = party.game.state
    if not after.winner:
        await party.say(lines.REMAIN, n=len(after.infected))
        if after.phase is not Phase.FINALE:
            await party.say_once(lines.MAY_CHEER)


async def _summon(party: Party, told: State, seat: int, is_one_of_several: bool) -> None:
    table, ring = party.table, party.ring(told)
    check = _in("the result of a test", "Check")
    match party.settings.teller:
        case _ if seat in party.leaving:
            await _hot_wire(party, told, seat, HEARTBEATS, party.line(lines.LEFT_A_SAMPLE, seat))
        case Teller.BOX if is_one_of_several:
            await _hot_wire(party, told, seat, HEARTBEATS_IN_A_ROW, party.line(lines.NAME, seat))
        case Teller.BOX:
            await _wait_for_the_tested_player(party, seat)
            await _hot_wire(party, told, seat, HEARTBEATS)
        case Teller.PLAYER:
            view = Summons(ring, (seat,), _("Tell us what you are."), check)
            await table.ask(view, party.line(lines.OWN_UP, seat))
        case Teller.VOLUNTEER:
            view = Summons(ring, (seat,), _("A volunteer taps your head. Act it out."), check)
            await table.ask(
                view, party.line(flavour.LAST_WORDS, seat), party.line(lines.VOLUNTEER, seat)
            )
        case unknown:
            assert_never(unknown)


async def _hear_them_all(party: Party, seats: tuple[int, ...]) -> None:
    if here := [seat for seat in seats if seat not in party.leaving]:
        view = Summons(party.ring(), seats, _("Any last words?"), _("Test them"))
        how = lines.TOUCH_FOR_ALL
        if party.table.is_upright:
            is_new = party.is_unheard(lines.CHOOSE_TO_TEST)
            how = lines.CHOOSE_TO_TEST if is_new else lines.START_THE_TEST
        said = [*party.lines(flavour.LAST_WORDS, here), party.line(how)]
        await party.table.ask(view, *said)


async def _wait_for_the_tested_player(party: Party, seat: int) -> None:
    table, by_button = party.table, party.equipment.all_have_buttons
    table.expect(HotWire(party.ring(), seat))
    if table.is_upright and not by_button:  # it may be across the room
        await _hear_them_all(party, (seat,))
        return
    instruction = (
        _("Have your say. Then hold your button.")
        if by_button
        else _("Have your say. Then I need a drop of blood.")
    )
    next_step = _("Or hold here") if by_button else _("Finger here")
    said = (
        party.line(flavour.LAST_WORDS, seat),
        party.line(lines.HOLD_BUTTON if by_button else lines.HOLD_SCREEN),
    )
    view = Summons(party.ring(), (seat,), instruction, next_step, by_button)
    await table.ask(view, *said, buttons=[seat] if by_button else ())


async def _hot_wire(
    party: Party, told: State, seat: int, heartbeats: float, line: Line | None = None
) -> None:
    await hot_wire(party.table, party.ring(told), seat, heartbeats, line)


async def hot_wire(
    table: Table, ring: Ring, seat: int, heartbeats: float, line: Line | None = None
) -> None:
    table.show(HotWire(ring, seat))
    table.sound.play(Effect.HEARTBEAT)
    if line:
        table.say_in_background(line)
    await table.wait(heartbeats)
    table.show(HotWire(ring, seat, touches=True))
    table.sound.play(Effect.HISS)
    await table.wait(HISS + SILENCE_AFTER_HISS)


async def _verdict(party: Party, told: State, seat: int, *, is_brief: bool) -> None:
    table, infected = party.table, seat in told.turned
    detail = _in("under INFECTED", "and out") if infected else ""
    table.show(Verdict(party.ring(told), seat, infected, detail))
    table.sound.play(Effect.SHRIEK if infected else Effect.CHIME)
    await table.wait(SOUND_BEFORE_WORDS)
    if is_brief:
        await party.say(lines.WAS_INFECTED if infected else lines.WAS_INNOCENT)
    elif infected:
        await party.say(flavour.IS_INFECTED, seat)
    else:
        await party.say(lines.MISTAKE if told.winner else flavour.IS_INNOCENT, seat)


async def _what_follows(party: Party, before: State, after: State) -> None:
    caught = after.eliminated.intersection(after.tested)
    has_missed = len(caught) < len(after.tested)
    if caught:
        await tell_who_remains(party)
    if after.phase is Phase.VOTE and has_missed:
        await party.say(lines.SPARE_USED)
        if after.last_chance:
            await party.say(lines.STILL_THE_LAST_CHANCE)
    elif after.phase.is_night and caught and before.is_one_vote_only:
        await party.say(
            radio.NO_MORE_WIRE if before.event is Event.SHORTAGE else lines.ONE_VOTE_ONLY
        )
    elif after.phase.is_night and caught:
        await party.say(lines.NOT_ALL_INFECTED)
    await party.table.wait(TO_TAKE_IT_IN)
