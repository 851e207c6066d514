"""The night. Its timing is the same, whoever is infected and whatever is pressed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from kiosk.language.messages import _, _n
from kiosk.party import questions, rules
from kiosk.party.channels.channel import TO_SETTLE
from kiosk.party.channels.plan import Plan
from kiosk.party.channels.steps import Picks, Question, Reveal, Seats
from kiosk.party.host import phone_day
from kiosk.party.host.cards import secret_of
from kiosk.party.host.night.dusk import before_a_repeat, dusk, they_wake, tonights_sides
from kiosk.party.host.party import Party
from kiosk.party.rules import Deal, FirstInfected, Naming, Phase, State, numbers
from kiosk.party.rules.moves import Infect
from kiosk.party.rules.roles.role import Role
from kiosk.party.scenes import quiz
from kiosk.party.scenes.nightfall import NotNeeded
from kiosk.party.text import lines
from kiosk.party.text.roles import ROLES
from kiosk.party.views.night import Dawn, EyesShut, InfectedAwake, Taken
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Phrase

# In seconds
TO_POINT = 1.0  # for each victim. They can go on pointing while they are told what comes next.
TO_POINT_AND_AGREE = 1.5  # more, if they must then choose apart
TO_READ = 0.5  # for each name. It stays up while they are told to sleep.
DAWN_UNDER_WIND = 0.6
TO_TAKE_IT_IN = 2.0


async def night(party: Party) -> None:
    game = party.game
    if _is_hopeless(game.known):
        await _take_the_last_innocents(party)
        return
    if game.state.attacked:  # an earlier release stored a night's attacks one by one
        _attack(party, {})
    # A victim chosen before a pause or a restart may already have been told. The infected
    # don't wake again, or the victim would open their eyes and see the others.
    is_chosen = not game.state.phase.is_night
    plan = await dusk(party, is_chosen=is_chosen)
    _deal_by_chance(party)
    with _darkness(party, plan):
        party.night_has_begun = True
        if is_chosen:
            await plan.begin_night(tonights_sides(party, is_chosen=True))
        else:
            await _choose_victims(party, plan)
        await _tell_sides(party, plan, tonights_sides(party, is_chosen=is_chosen))
        party.night_has_begun = False
        party.table.show(Dawn(party.ring()))
        party.table.sound.play(Effect.DAWN)
        await party.table.wait(DAWN_UNDER_WIND)
    party.table.phones.clear_captions()
    await party.say(plan.dawn)
    party.eyes_are_shut = False


async def repeat(party: Party) -> None:
    """Tells everyone their side again, so that nobody can see who needed it."""
    known = party.game.known
    are_answered = party.setup.asked >= known.day
    step = questions.sides(known, known.day, is_a_repeat=True, are_answered=are_answered)
    plan = Plan(party)
    if party.out_of_reach or _in_need_of_a_repeat(plan, step):
        try:
            plan = await before_a_repeat(party, step)
        except NotNeeded:
            return
    if not (seats := _in_need_of_a_repeat(plan, step)):
        for reminder in filter(None, (channel.reminder for channel in plan.shares(step))):
            await party.say(reminder)
        return
    with _darkness(party, plan):
        await plan.reveal(step, {seat: secret_of(party, known, seat) for seat in seats})
    party.table.show(Dawn(party.ring()))
    await party.say(lines.EYES_OPEN)
    party.eyes_are_shut = False
    phone_day.refresh(party)


def _in_need_of_a_repeat(plan: Plan, step: Reveal) -> Seats:
    shares = plan.shares(step)
    return [seat for channel, seats in shares.items() if not channel.reminder for seat in seats]


@contextmanager
def _darkness(party: Party, plan: Plan) -> Iterator[None]:
    party.eyes_are_shut = True
    phone_day.darken(party, plan.equipment.phones)
    with party.table.sound.ambience(Effect.WIND, party.settings.wind):
        yield


def _deal_by_chance(party: Party) -> None:
    game, roles = party.game, party.options.roles
    if game.state.phase is Phase.DEAL:
        holders = party.chance.sample(game.state.living, len(roles))
        game.play(Deal(dict(zip(roles, holders, strict=True))))
    while game.state.phase is Phase.FIRST_NIGHT:
        game.play(FirstInfected(party.chance.choice(rules.may_be_first_infected(game.state))))


async def _tell_sides(party: Party, plan: Plan, step: Reveal) -> None:
    state = party.game.state
    in_full = step.is_the_first
    with party.game.telling():
        secrets = {seat: secret_of(party, state, seat, in_full=in_full) for seat in party.present}
        await plan.reveal(step, secrets)


async def _choose_victims(party: Party, plan: Plan) -> None:
    question = _tonights_question(party, plan)
    channel = plan.first(question)
    await plan.begin_night(question)
    if they_wake(plan, question):
        await _wake_the_infected(party, plan)
        if not channel.is_shared:
            await party.table.wait(party.paced(TO_POINT_AND_AGREE))
            await _infected_sleep(party)
    _store_the_night(party, await plan.victims(question))
    if not channel.is_shared and plan.first(tonights_sides(party)).is_instant:
        await party.table.wait(TO_SETTLE)
        await party.say(lines.FIRST_WAKES)
    elif not channel.is_shared:
        return  # their cards will say who was taken
    await _show_who_was_taken(party, question)
    await _infected_sleep(party, channel.closing)


def _tonights_question(party: Party, plan: Plan) -> Question:
    state = party.game.state
    most, naming = party.options.victims, _naming_tonight(state).items()
    tasks = {holder: ROLES[role].task_for(most) for role, holder in naming}
    infected = sorted(state.infected)
    return replace(
        questions.victims(party.game.known, plan.equipment),
        infected=infected,
        traitors=state.traitors,
        chooser=party.shuffler.choice(infected),
        tasks=tasks,
    )


def _naming_tonight(state: State) -> dict[Role, int]:
    """Returns the roles that have yet to name someone, each with its living holder."""
    roles = (role for role in state.holders if role.names_on(state.day + 1))
    holders = {role: state.living_holder(role) for role in roles if state.phase is Phase.DUSK}
    return {role: holder for role, holder in holders.items() if holder}


def _store_the_night(party: Party, picks: Picks) -> None:
    """Stores what the picks decide. The last pick of a role's holder is whom the role names."""
    game, holders = party.game, sorted(_naming_tonight(party.game.state).values())
    of_a_role = set(holders) - game.state.infected
    with game.as_one():
        if game.state.phase is Phase.DUSK:
            game.play(Naming({seat: picks[seat][-1] for seat in holders if picks.get(seat)}))
        _attack(party, {seat: named for seat, named in picks.items() if seat not in of_a_role})
        if game.state.phase is Phase.NUMBERS:
            game.play(numbers.draw(game.state.infected, party.chance), **quiz.next_set(party))


async def _show_who_was_taken(party: Party, question: Question) -> None:
    state, ring, victims = party.game.state, party.ring(), party.options.victims
    taken = tuple(ring[seat] for seat in sorted(state.infected.difference(question.infected)))
    guarded = ring[state.saved] if state.saved and not state.winner else None
    is_wordy = victims > 1 or any(role.guards for role in party.options.roles)
    party.table.show(Taken(taken, guarded, is_wordy))
    await party.table.wait(party.paced(TO_READ) * victims)


async def _wake_the_infected(party: Party, plan: Plan) -> None:
    victims = party.options.victims
    if party.game.known.day:
        task = _n("Point at a victim", "Point at {n} victims", victims)
        party.table.show(InfectedAwake(party.ring(), task))
        await party.say(lines.INFECTED_WAKE)
        await party.table.wait(party.paced(TO_POINT) * victims)
    else:  # they have yet to learn that they are
        await _tell_sides(party, plan, tonights_sides(party))
        party.table.show(InfectedAwake(party.ring(), _("Choose a victim")))
        await party.say(lines.FIRST_WAKES)


def _attack(party: Party, picks: Picks) -> None:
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


async def _infected_sleep(party: Party, closing: Phrase | None = None) -> None:
    await party.say(lines.INFECTED_SLEEP)
    party.table.show(EyesShut())
    if closing:
        await party.say(closing)


def _is_hopeless(state: State) -> bool:
    """True if everyone can count that this night takes all the innocent, so it needn't run."""
    could_have_named = len(state.innocent) > 1 or state.phase is Phase.NIGHT  # and then left
    may_be_guarded = any(role.guards for role in state.options.roles) and could_have_named
    return bool(state.day) and len(state.innocent) <= state.options.victims and not may_be_guarded


async def _take_the_last_innocents(party: Party) -> None:
    game, left = party.game, len(party.game.known.innocent)
    _store_the_night(party, {})
    with game.telling(), party.table.sound.ambience(Effect.WIND, party.settings.wind):
        party.table.show(EyesShut())
        await party.say(lines.LAST_INNOCENT if left == 1 else lines.LAST_INNOCENTS, n=left)
        await party.table.wait(TO_TAKE_IT_IN)
