"""Seating by press: each player claims a button in turn, so nobody needs to know the wiring.

Stuck and dead buttons are found here, and the buzzers are rehearsed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kiosk.engine.seats import Buzz
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, Touch
from kiosk.engine.views import Confirm
from kiosk.language.messages import _, _n, some
from kiosk.party.channels.buzzers import SIGNAL
from kiosk.party.rings import ring_of
from kiosk.party.settings import Player, Settings, Stations
from kiosk.party.text import lines
from kiosk.party.views.common import PartyAct, Ring
from kiosk.party.views.lobby import Claim, ClickCheck, Rehearsal
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Name

STUCK_AFTER = 3.0
DEAD_AFTER = 10.0
_TICK = 0.5


async def claim_stations(
    table: Table, players: Sequence[Player], called: Sequence[Name], settings: Settings
) -> Stations | None:
    """Has each player without a phone claim a button. Returns None if they touch Back."""
    seats = [seat for seat, player in enumerate(players, 1) if not player.phone]
    if not (settings.use_buttons and table.seats.stations and seats):
        return Stations()
    if len(table.seats.stations) < len(seats):
        count = _n(
            "There is only {buttons}, for {players} players.",
            "There are only {buttons}, for {players} players.",
            len(table.seats.stations),
            buttons=len(table.seats.stations),
            players=len(seats),
        )
        touch = await table.ask(Confirm(_("Too few buttons"), count, _("Play by touch")))
        return Stations() if touch is Act.GO else None
    ring = ring_of(players)
    owners: dict[str, int] = {}  # of each station that has been claimed
    while len(owners) < len(seats):
        seat = seats[len(owners)]
        answer = await _claim_one(table, ring, seat, called[seat - 1], owners)
        if isinstance(answer, str):
            owners[answer] = seat
        elif answer is PartyAct.BY_TOUCH:
            return Stations()
        elif owners:
            owners.popitem()
        else:
            return None
    claimed = {seat: station for station, seat in owners.items()}
    names = tuple(claimed.get(seat, "") for seat in ring.living)
    has_buzzers = all(table.seats.stations.get(name) for name in names)
    can_be_heard = settings.secret_votes is not False and await _are_heard(table, ring, settings)
    use_buzzers = has_buzzers and await _rehearse(table, ring, names, settings)
    return Stations(names, use_buzzers, can_be_heard)


async def _are_heard(table: Table, ring: Ring, settings: Settings) -> bool:
    """Asks whether a click carries over the wind, since it would give a ballot away."""
    with table.sound.ambience(Effect.WIND, settings.wind):
        return await table.ask(ClickCheck(ring), lines.LISTEN_FOR_CLICKS.line()) is not Act.GO


async def _claim_one(
    table: Table, ring: Ring, seat: int, called: Name, claimed: Mapping[str, int]
) -> str | Touch:
    """Returns the seat's station, or a touch. A button must be released, so none is stuck."""
    who, view = [called], Claim(ring, seat, "")
    table.show(view)
    with table.seats.presses() as presses:
        table.say_in_background(lines.CLAIM.line(who=who))
        began, since = table.now(), dict.fromkeys(table.seats.stations_down, table.now())
        while True:
            pressed = [press.station for press in presses if press.station in table.seats.stations]
            free = [
                name
                for name in pressed
                if name not in claimed and name not in table.seats.stations_down
            ]
            if free:
                return free[0]
            since = {name: since.get(name, table.now()) for name in table.seats.stations_down}
            problem = _problem(table, ring, claimed, pressed, since, table.now() - began)
            if problem and not view.problem:
                table.say_in_background(lines.CLAIM_TROUBLE.line(who=who))
            table.show(view := replace(view, problem=problem))
            is_timing = table.now() - began < DEAD_AFTER or any(
                table.now() - at < STUCK_AFTER for at in since.values()
            )
            if touch := await table.next_touch(
                table.now() + _TICK if is_timing else None, or_any_change=True
            ):
                return touch


def _problem(
    table: Table,
    ring: Ring,
    claimed: Mapping[str, int],
    pressed: Sequence[str],
    down_since: Mapping[str, float],
    waited: float,
) -> str:
    stuck = [
        n
        for n, at in down_since.items()
        if n in table.seats.stations and table.now() - at >= STUCK_AFTER
    ]
    if stuck:
        return _("Stuck down: {buttons}.", buttons=some(sorted(stuck)))
    if pressed and pressed[-1] in claimed:
        return _("That button belongs to {name}.", name=ring[claimed[pressed[-1]]].name)
    if waited >= DEAD_AFTER:
        unheard = [name for name in table.seats.stations if name not in claimed]
        return _("Nothing heard from {buttons}.", buttons=some(unheard))
    return ""


async def _rehearse(table: Table, ring: Ring, claimed: Sequence[str], settings: Settings) -> bool:
    """Plays each pattern. Returns whether the players felt theirs and heard no other."""
    mixed = [Buzz.PULSING if seat % 2 else Buzz.STEADY for seat in range(len(claimed))]
    steps = (
        (_("Steady: innocent"), lines.FEEL_STEADY, [Buzz.STEADY] * len(claimed)),
        (_("Pulsing: infected"), lines.FEEL_PULSING, [Buzz.PULSING] * len(claimed)),
        (_("Now listen"), lines.FEEL_BOTH, mixed),
    )
    while True:
        with table.sound.ambience(Effect.WIND, settings.wind):
            for headline, phrase, patterns in steps:
                table.show(Rehearsal(ring, headline, is_over=False))
                await table.say(phrase.line())
                table.seats.buzz(dict(zip(claimed, patterns, strict=True)), SIGNAL)
                await table.wait(SIGNAL)
        view = Rehearsal(ring, _("Felt, and not heard?"), is_over=True)
        touch = await table.ask(view, lines.FELT_NOT_HEARD.line())
        if touch is not PartyAct.REPEAT:
            return touch is Act.GO
