"""The night. Its timing is the same, whoever is infected and whatever is pressed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from kiosk.language.messages import _, _n
from kiosk.party import rules
from kiosk.party.channels import drumming as victims
from kiosk.party.channels import screen as lap
from kiosk.party.channels.buzzers import signal_sides
from kiosk.party.channels.drumming import Way
from kiosk.party.channels.phones import night_on_phones
from kiosk.party.host import phone_day
from kiosk.party.host.night.dusk import before_a_repeat, chooses_at_dusk, dusk, tells_by_signal
from kiosk.party.host.party import Party
from kiosk.party.rules import Deal, FirstInfected, Naming, Phase, State
from kiosk.party.text import lines
from kiosk.party.views.night import Dawn, EyesShut, InfectedAwake, Taken
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Phrase

# In seconds
TO_POINT = 2.5  # they can go on pointing while they are told what comes next
TO_READ = 1.5  # for each name. It stays up while they are told to sleep.
DAWN_UNDER_WIND = 0.6
TO_TAKE_IT_IN = 2.0


async def night(party: Party) -> None:
    game = party.game
    if _is_hopeless(game.known):
        await _take_the_last_innocents(party)
        return
    # A victim chosen before a pause or a restart may already have been told. The infected
    # don't wake again, or the victim would open their eyes and see the others. And a buzzer
    # can't name the victim, whom the infected may have missed.
    is_chosen = not game.state.phase.is_night
    by_signal = tells_by_signal(party) and not is_chosen
    names = await dusk(party, is_chosen=is_chosen)
    _settle_what_needs_no_waking(party, names)
    with _darkness(party):
        party.night_has_begun = True
        if party.on_phones:
            waking = await night_on_phones(party)
        else:
            waking = await _night_with_eyes_shut(party, by_signal=by_signal)
        party.night_has_begun = False
        party.table.show(Dawn(party.ring()))
        party.table.sound.play(Effect.DAWN)
        await party.table.wait(DAWN_UNDER_WIND)
    party.table.phones.clear_captions()
    await party.say(waking)
    party.eyes_are_shut = False


async def _night_with_eyes_shut(party: Party, *, by_signal: bool) -> Phrase:
    game = party.game
    await party.say(lines.NIGHT_FALLS)
    await party.table.wait(lap.TO_SETTLE)
    if game.state.phase is Phase.NIGHT:
        await (_later_choice if game.known.day else _first_choice)(party)
    with game.telling():
        await _show_sides(party, game.state, by_signal=by_signal)
    return lines.DAY_BREAKS


async def repeat(party: Party) -> None:
    """Tells everyone their side again, so that nobody can see who needed it."""
    if not party.at_the_box:
        await party.say(lines.SIDE_IS_ON_THE_PHONE)
        return
    by_signal = party.has_buzzers and not party.options.secret_roles
    await before_a_repeat(party, by_signal=by_signal)
    with _darkness(party):
        await party.say(lines.EYES_SHUT)
        await party.table.wait(lap.TO_SETTLE)
        await _show_sides(party, party.game.known, by_signal=by_signal)
    party.table.show(Dawn(party.ring()))
    await party.say(lines.EYES_OPEN)
    party.eyes_are_shut = False
    phone_day.refresh(party)


@contextmanager
def _darkness(party: Party) -> Iterator[None]:
    party.eyes_are_shut = True
    phone_day.darken(party)
    with party.table.sound.ambience(Effect.WIND, party.settings.wind):
        yield


def _settle_what_needs_no_waking(party: Party, names: Mapping[int, int]) -> None:
    """Stores chance's first moves, and what the names from dusk decide."""
    game, roles = party.game, party.options.roles
    if game.state.phase is Phase.DEAL:
        holders = party.chance.sample(game.state.living, len(roles))
        game.play(Deal(dict(zip(roles, holders, strict=True))))
    while game.state.phase is Phase.FIRST_NIGHT:
        game.play(FirstInfected(party.chance.choice(rules.may_be_first_infected(game.state))))
    if game.state.phase is Phase.DUSK and game.known.day:
        with game.telling():  # what comes of it is told with the sides
            game.play(Naming(names))
    elif game.state.phase is Phase.DUSK:
        game.play(Naming(names))
    if chooses_at_dusk(party):
        infected = game.state.infected
        victims.attack(party, {seat: (named,) for seat, named in names.items() if seat in infected})


async def _show_sides(party: Party, state: State, *, by_signal: bool) -> None:
    await (
        signal_sides(party, state)
        if by_signal
        else lap.show_sides(party, state, party.at_the_box or party.present)
    )


async def _first_choice(party: Party) -> None:
    """With buzzers. One signal alone couldn't tell the first infected from their victim."""
    with party.game.telling():
        await signal_sides(party, party.game.state)
    party.table.show(InfectedAwake(party.ring(), _("Choose a victim")))
    await party.say(lines.FIRST_WAKES)
    await _choose_together(party)


async def _later_choice(party: Party) -> None:
    task = _n("Point at a victim", "Point at {n} victims", party.options.victims)
    party.table.show(InfectedAwake(party.ring(), task))
    await party.say(lines.INFECTED_WAKE)
    await party.table.wait(party.paced(TO_POINT) * party.options.victims)
    if victims.way(party) is Way.LAP:
        await _infected_sleep(party)
        victims.attack(party, await lap.choose_in_turn(party, party.present))
    else:
        await _choose_together(party)


async def _choose_together(party: Party) -> None:
    game, ring, options = party.game, party.ring(), party.options
    before = game.state
    victims.attack(party, await victims.choose_together(party, before.infected))
    taken = tuple(ring[seat] for seat in sorted(game.state.infected - before.infected))
    guarded = ring[game.state.saved] if game.state.saved and not game.state.winner else None
    party.table.show(
        Taken(taken, guarded, options.victims > 1 or any(role.guards for role in options.roles))
    )
    if victims.way(party) is Way.DRUM:
        await party.say(lines.STOP_DRUMMING)
    await party.table.wait(party.paced(TO_READ) * options.victims)
    await _infected_sleep(party)


async def _infected_sleep(party: Party) -> None:
    await party.say(lines.INFECTED_SLEEP)
    party.table.show(EyesShut())
    await party.table.wait(lap.TO_SETTLE)


def _is_hopeless(state: State) -> bool:
    """Everyone can count that this night takes all the innocent, so there is no need to run it."""
    may_be_guarded = any(role.guards for role in state.options.roles) and len(state.innocent) > 1
    return bool(state.day) and len(state.innocent) <= state.options.victims and not may_be_guarded


async def _take_the_last_innocents(party: Party) -> None:
    game, left = party.game, len(party.game.known.innocent)
    if game.state.phase is Phase.DUSK:
        game.play(Naming({}))
    victims.attack(party, {})
    with game.telling(), party.table.sound.ambience(Effect.WIND, party.settings.wind):
        party.table.show(EyesShut())
        await party.say(lines.LAST_INNOCENT if left == 1 else lines.LAST_INNOCENTS, n=left)
        await party.table.wait(TO_TAKE_IT_IN)
