"""How the infected choose at night, and who is then attacked."""

from collections.abc import Collection
from dataclasses import replace
from enum import Enum, auto

from kiosk.engine.touches import OnSeat
from kiosk.party import rules
from kiosk.party.channels import screen as lap
from kiosk.party.channels.buttons import Picks, sweep
from kiosk.party.host.party import Party
from kiosk.party.rules import Infect, Phase
from kiosk.party.settings import Settings
from kiosk.party.text import lines
from kiosk.party.views.channels import Drum, Purpose, Sweep

TO_TOUCH_ANOTHER = 2.0  # seconds, for each victim after the first

PHRASES = (lines.NIGHT_SWEEP, lines.NIGHT_SWEEP_SEVERAL, lines.DRUM, lines.STOP_DRUMMING)


class Way(Enum):
    SWEEP = auto()
    DRUM = auto()
    LAP = auto()

    @classmethod
    def of(cls, settings: Settings, *, has_buttons: bool) -> "Way":
        if has_buttons and not settings.quick_nights:
            return cls.SWEEP
        return cls.LAP if settings.quick_nights is False else cls.DRUM


def way(party: Party) -> Way:
    return Way.of(party.settings, has_buttons=party.has_buttons)


async def choose_together(
    party: Party, infected: Collection[int], *, practice_on: int | None = None
) -> Picks:
    """With the eyes of the infected open. The others make a noise, to cover them."""
    allies = () if practice_on else tuple(sorted(infected))
    if way(party) is Way.SWEEP:
        picks = await _by_sweep(party, allies, practice_on)
        # The innocent pressed with their eyes shut, so their presses mean nothing.
        return {seat: named for seat, named in picks.items() if seat in infected}
    return dict.fromkeys(infected, await _by_drum(party, allies, practice_on))


def attack(party: Party, picks: Picks) -> None:
    """Stores the night's attacks. Chance settles a tie, or makes up the number."""
    game = party.game
    while game.state.phase is Phase.NIGHT:
        victim = party.chance.choice(rules.possible_victims(game.state, picks))
        noted = {
            seat: victim if victim in named else named[-1]
            for seat, named in sorted(picks.items())
            if named
        }
        game.play(Infect(victim), picks=noted)


async def _by_sweep(party: Party, allies: tuple[int, ...], practice_on: int | None) -> Picks:
    victims = party.options.victims
    view = Sweep(party.ring(), Purpose.VICTIM, None, allies, victims, practice_on)
    party.table.show(view)
    await party.say(lines.NIGHT_SWEEP if victims == 1 else lines.NIGHT_SWEEP_SEVERAL, n=victims)
    # In seat order, a listener could count the beats to the infected's clicks.
    return await sweep(party, party.shuffler.sample(party.present, len(party.present)), view)


async def _by_drum(
    party: Party, allies: tuple[int, ...], practice_on: int | None
) -> tuple[int, ...]:
    table, ring, victims = party.table, party.ring(), party.options.victims
    view = Drum(
        tuple(ring[seat] for seat in party.present),
        allies,
        victims,
        practice_on=ring[practice_on] if practice_on else None,
    )
    line = party.line(lines.DRUM)
    to_touch = lap.time_to_touch(party) + party.paced(TO_TOUCH_ANOTHER) * (victims - 1)
    ends = table.now() + table.sound.length(line) + to_touch
    table.show(view)
    table.start_saying(line)
    while isinstance(touch := await table.next_touch(ends), OnSeat):
        # A second touch doesn't undo the first, since two of the infected may reach for one name.
        others = tuple(seat for seat in view.picked if seat != touch.seat)
        table.show(view := replace(view, picked=(*others, touch.seat)[-victims:]))
    return view.picked
