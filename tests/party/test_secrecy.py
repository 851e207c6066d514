"""The secrecy rule: two games that differ only in their sides, their roles and what was pressed are
the same to anyone who must not know, in every word, sound, screen, log line and moment.

That the secret screens are equally bright is shown on real pixels, in screens/test_screens.py.
"""

import itertools
import logging
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from kiosk.engine.phones import Phones
from kiosk.engine.seats import Buzz, Seats
from kiosk.engine.touches import Act
from kiosk.language.messages import ENGLISH
from kiosk.party import questions, rules
from kiosk.party.bots.table import BotTable
from kiosk.party.channels import buttons, lap
from kiosk.party.channels.phones.by_night import CHOOSE
from kiosk.party.host import phone_day, script
from kiosk.party.host.day import talk, tallies
from kiosk.party.host.night import dark
from kiosk.party.host.party import Party
from kiosk.party.host.script import host
from kiosk.party.own.switches import switched
from kiosk.party.record.game import PartyGame
from kiosk.party.rules import (
    Counted,
    Deal,
    Event,
    FirstInfected,
    Infect,
    Naming,
    Numbers,
    Options,
    Phase,
    Radio,
    Tie,
    Vote,
)
from kiosk.party.rules.roles.medic import MEDIC
from kiosk.party.rules.roles.sympathiser import SYMPATHISER
from kiosk.party.rules.roles.torch import TORCH
from kiosk.party.rules.roles.watch import WATCH
from kiosk.party.settings import Mode, Settings, Teller
from kiosk.party.text import flavour, help, lines
from kiosk.party.text.radio import EVENTS
from kiosk.party.views.channels import LapSlot, PhoneNight
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import LotFalls, Runoff, Talk
from kiosk.party.views.ending import Finale
from kiosk.party.views.night import Dusk
from kiosk.phones.server import frames
from kiosk.voice.effects import Effect
from tests.locale.every import in_each_other_language
from tests.party.senses import sensed_by_all
from tests.party.table import EVERY_ROLE, PartyTable, Plan

SEEDS = range(120, 200)


class Restless(Plan):
    """The same moves, by different presses. Everyone answers, since a silence is no secret."""

    def __init__(self, table, moves):
        super().__init__(table, moves)
        self.rng = Random(str(moves))

    def night_picks(self, seat, living, most):
        has_a_part = seat in self.table.game.state.infected or any(
            seat in naming.names for naming in self._next(Naming)
        )
        if has_a_part:
            return super().night_picks(seat, living, most)
        return [self.rng.choice([other for other in living if other != seat])]


def by_bots(state, rng, settings):
    """A game as the simulator's bots would play it at this table."""
    bots, played = BotTable(rng, None), []
    while not state.winner:
        move = bots.next_move(state)
        if isinstance(move, Radio) and move.event in (Event.FLOODLIGHTS, Event.WHITEOUT):
            event = Event.FLOODLIGHTS if are_hidden(settings, Event.STATIC) else Event.WHITEOUT
            is_out = event in (*state.past_events, *state.options.events_left_out)
            move = Radio(Event.STATIC if is_out else event)
        state = rules.apply(state, move)
        played.append((move, state))
    return played[:-1]


def are_hidden(settings, event):
    usually = settings.secret_votes and not settings.show_ballots
    return {Event.FLOODLIGHTS: False, Event.WHITEOUT: True}.get(event, usually)


def twins(rng, seats, options, settings):
    """The start of a game, and the same with other sides and roles, as far as nothing has told."""
    played = by_bots(rules.start(seats, options), rng, settings)
    ends = [
        n
        for n, (_, state) in enumerate(played, 1)
        if state.tested or not (state.phase.is_night or state.phase is Phase.NUMBERS)
    ]
    goes_on = [n for n in ends if len(played[n - 1][1].innocent) > options.victims]
    played = played[: rng.choice(goes_on)]
    holders, everyone = played[-1][1].holders, set(range(1, seats + 1))
    shown = {seat for _, s in played for seat in (*s.tested, *s.radioed, s.burnt)}
    hidden = sorted(everyone - shown - {holders.get(TORCH)})
    other = {seat: seat for seat in everyone} | dict(
        zip(hidden, rng.sample(hidden, len(hidden)), strict=True)
    )

    def twin(move, state):
        match move:
            case FirstInfected(seat) | Infect(seat):
                return type(move)(other[seat])
            case Deal(dealt):
                moved = {role: other[seat] for role, seat in dealt.items()}
                if MEDIC in moved:  # who may so be out in one game, and living in the other
                    free = everyone - set(moved.values())
                    moved[MEDIC] = rng.choice(sorted(free & played[-1][1].eliminated or free))
                return Deal(moved)
            case Naming(names):
                return Naming({other[seat]: other[named] for seat, named in names.items()})
            case Numbers(number, guesses):
                return Numbers(number, {other[seat]: rng.randint(1, 3) for seat in guesses})
            case Vote(ballots) if are_hidden(settings, state.event):
                named = rng.sample(list(ballots.values()), len(ballots))
                return Vote(dict(zip(ballots, named, strict=True)))
        return move

    return [move for move, _ in played], [twin(*step) for step in played]


def any_options(rng, seats):
    if rng.random() < 0.3:
        return Options(tie=rng.choice(list(Tie)))
    roles = [r for r in EVERY_ROLE if rng.random() < 0.7 and (r is not SYMPATHISER or seats >= 7)]
    return Options(
        tie=rng.choice(list(Tie)),
        last_chance=Counted.AWARE,
        victims=rng.randint(1, 1 + (seats > 7)),
        spare_tests=rng.randint(0, 2),
        head_start=rng.random() < 0.3,
        roles=tuple(roles),
        events=rng.random() < 0.9,
        questions=seats % 2 == 1,
    )


def own_options(rng, seats, roles):
    """As a host might shape them, with any of the events."""
    stand = {
        switch: rng.random() < 0.5 for switch in (*map(str, EVENTS), "questions", "head_start")
    }
    levers = {
        "extra_tests": rng.randint(0, 1),
        "spare_tests": rng.randint(0, 1),
        "last_chance": "aware",
    }
    return switched(Options(roles=roles), seats, stand | levers)


def play(moves, seats, options, hardware, settings, breaks, language):
    """Plays the moves through teaching, long talks, help, pauses, a repeat and a restart."""
    table = PartyTable(seats=seats, options=options, **hardware, **vars(settings))
    table.room.sound.change_to(language)
    table.seat_guests(*moves, errands=[(Talk, PartyAct.REPEAT)], plan=Restless)
    table.guests.delays[Talk] = 55
    table.secrets = []  # each that was shown, with its seat and the game as it then stood

    def touch_a_name(seat):
        def first(shown):
            return shown["choices"] and {"picks": [shown["choices"][0]["seat"]]}

        if table.party.phone(seat):
            table.handsets.use(table.party.name(seat), first)

    def watch(view):
        if isinstance(view, LapSlot) and view.secret:
            table.secrets.append((view.secret, view.seat.number, table.game.state))
        if (
            view == PhoneNight(CHOOSE) and table.game.state.infected
        ):  # one of the infected thinks twice
            table.clock.call_later(1.5, touch_a_name, min(table.game.state.infected))
        at_rest = Dusk | Talk | Finale | Runoff | LotFalls
        if (
            isinstance(view, at_rest)
            and len(table.moves) >= len(moves)
            and table.game.untold != moves[-1]
        ):
            table.is_done = True
            table.stop()

    table.is_done, table.seats_compared = False, 0
    table.watchers.append(watch)
    *pauses, power_cut = breaks
    for when, act in zip(pauses, itertools.cycle([Act.PAUSE, Act.HELP])):
        table.at(when, table.touch, act)
    if seats % 2:  # a slot is too short for chance to be sure of meeting one
        table.when(LapSlot, table.touch, Act.HELP, after=0.5, where=lambda v: v.secret)
    table.at(power_cut, table.stop)
    handler = logging.Handler()
    handler.emit = lambda record: table.note("log", record.getMessage())
    logging.getLogger().addHandler(handler)
    table.perform(host, learners=table.party.present[: 3 * settings.teach])
    if not table.is_done:
        table.party = Party(table.room, table.game, table.plan, Random(3))
        table.perform(host, resumed=True)
    logging.getLogger().removeHandler(handler)
    # An infected holder of a role names their victim, and so does one whose twin is out.
    pairs = zip(table.moves, moves, strict=False)
    assert all(made == planned for made, planned in pairs if not isinstance(made, Naming))
    assert len(table.moves) >= len(moves)
    return table


def check_secrecy(seed, language=ENGLISH, roles=None):
    rng = Random(seed)
    seats = rng.randint(5 if roles is None else 7, 10)
    phones = {"phones": rng.sample(range(1, seats + 1), seats - rng.choice([0, 0, 2]))}
    hardware = ({}, {"buttons": True}, {"buzzers": True}, phones | {"buttons": seed % 8 == 3})[
        seed % 4
    ]
    settings = Settings(
        secret_votes=rng.random() < 0.6,
        show_ballots=rng.random() < 0.3,
        teller=rng.choice(list(Teller)),
        quick_nights=rng.choice([None, None, True, False]),
        mode=Mode.OUTPOST,
        teach=rng.random() < 0.2,
    )
    breaks = [rng.uniform(5, 500) for _ in range(5)]
    options = any_options(rng, seats) if roles is None else own_options(rng, seats, roles)
    games = twins(rng, seats, options, settings)
    one, other = (
        play(moves, seats, options, hardware, settings, breaks, language) for moves in games
    )
    if sensed_by_all(one) != sensed_by_all(other):
        difference = next(
            p for p in zip(sensed_by_all(one), sensed_by_all(other), strict=False) if p[0] != p[1]
        )
        raise Leak(difference)
    for secret, seat, state in one.secrets + other.secrets:
        if ((secret.taken or secret.partners) and seat not in state.aware) or (
            secret.allies and not secret.infected
        ):
            raise Leak("a name was shown to someone who is not aware")
        if any(
            role.title() in str(secret.role) for role in EVERY_ROLE if role is not state.role(seat)
        ):
            raise Leak("a role was shown to someone who doesn't hold it")
    check_each_phone(one, other)
    return *games, one.seats_compared


def check_each_phone(one, other):
    """A seat that has known the same in both games has been sent the very same bytes."""
    for seat in range(1, one.game.state.seats + 1):
        known = [
            [what_it_knows(state, seat) for state in table.game.states] for table in (one, other)
        ]
        own, twins_own = (phone_bytes(table, seat) for table in (one, other))
        if own and all(a == b for a, b in zip(*known, strict=False)):
            one.seats_compared += 1
            if own != twins_own:
                raise Leak(f"seat {seat} was sent what it doesn't know")


def what_it_knows(state, seat):
    """The infected also see each other's picks, which differ from one game to the other."""
    knows = rules.knowledge(state, seat)
    has_woken = seat in state.aware
    number = state.numbers and state.numbers.of(seat)
    return knows, number, object() if has_woken else state.ward if knows.role is WATCH else None


def phone_bytes(table, seat):
    """Less its own answers, which differ from one game to the other too."""
    sent = (data for phone, data in table.all("phone") if phone == table.party.phone(seat))
    return [data.partition(b',"answer"')[0] for data in sent]


class Leak(AssertionError):
    pass


@pytest.mark.slow
def test_nothing_that_can_be_sensed_depends_on_a_secret(caplog):
    caplog.set_level(logging.DEBUG, "kiosk")
    checked = [check_secrecy(seed) for seed in SEEDS]
    pairs = [(one, other) for one, other, _ in checked]
    assert sum(phones for *_, phones in checked) > 15
    # The pairs must really differ, and reach deep into games, or the above would prove little.
    assert sum(one != other for one, other in pairs) > 0.9 * len(SEEDS)
    moves = [move for one, _ in pairs for move in one]
    assert {move.tag for move in moves} >= {
        "deal",
        "naming",
        "numbers",
        "infect",
        "burn",
        "vote",
        "accuse",
    }
    assert {move.event for move in moves if isinstance(move, Radio)} == set(Event)
    assert {role for move in moves if isinstance(move, Deal) for role in move.roles} == set(
        EVERY_ROLE
    )


@in_each_other_language
@pytest.mark.slow
def test_nor_does_it_in_another_language(language):
    assert sum(check_secrecy(seed, language)[-1] for seed in SEEDS[:16])


def a_night_that_is_longer_for_one_chooser(patch):
    async def impatient(party, order, view):
        picks = await sweep(party, order, view)
        if view.at_night and view.chooser == 1:
            await party.table.wait(1)
        return picks

    sweep = buttons.sweep
    patch.setattr(buttons, "sweep", impatient)


def a_shorter_slot_for_the_infected(patch):
    async def impatient(party, view, ends, **how):
        return await slot(party, view, ends - view.secret.infected, **how)

    slot = lap._slot
    patch.setattr(lap, "_slot", impatient)


def a_longer_slot_for_those_with_a_role_to_read(patch):
    async def patient(party, view, ends, **how):
        return await slot(party, view, ends + ("Watch" in str(view.secret.role)), **how)

    slot = lap._slot
    patch.setattr(lap, "_slot", patient)


def no_second_signal_once_the_medic_is_out(patch):
    def thrifty(state, night, **how):
        step = sides(state, night, **how)
        return step if state.living_holder(MEDIC) else replace(step, clues=())

    sides = questions.sides
    patch.setattr(questions, "sides", thrifty)


def a_role_on_the_wrong_screen(patch):
    def mixed_up(party, state, seat, **how):
        return replace(secret_of(party, state, seat), role=secret_of(party, state, 1).role)

    secret_of = dark.secret_of
    patch.setattr(dark, "secret_of", mixed_up)


def a_phone_that_is_sent_every_side_for_the_page_to_hide(patch):
    def generous(party, state, seat):
        return replace(secret_of(party, state, seat), role=(str(sorted(state.infected)),))

    secret_of = phone_day.secret_of
    patch.setattr(phone_day, "secret_of", generous)


def a_frame_whose_size_tells(patch):
    encode = frames.encode
    patch.setattr(frames, "encode", lambda *args: encode(*args).rstrip())


def a_night_that_passes_each_pick_on_at_once(patch):
    asking = Phones.asking
    patch.setattr(
        Phones, "asking", lambda phones, until=None, is_quiet=False: asking(phones, until)
    )


def a_line_that_differs(patch):
    def telling(party, phrase, *who, **more):
        if phrase is lap.LOOK and who[0] in party.game.state.infected:
            phrase = lines.NAME
        return line(party, phrase, *who, **more)

    line = Party.line
    patch.setattr(Party, "line", telling)


def a_ring_that_hints_at_the_sides(patch):
    ring = Party.ring
    patch.setattr(
        Party,
        "ring",
        lambda p, state=None: replace(ring(p, state), infected=sum(p.game.state.turned)),
    )


def a_buzz_for_the_infected_alone(patch):
    def lazy(seats, patterns, seconds):
        buzz(seats, {name: p for name, p in patterns.items() if p is Buzz.PULSING}, seconds)

    buzz = Seats.buzz
    patch.setattr(Seats, "buzz", lazy)


def a_remark_that_knows_who_is_infected(patch):
    def knowing(party, **_):
        return party.line(flavour.NEVER_NAMED, party.game.known.turned[0])

    patch.setattr(talk, "next_remark", knowing)


def secret_ballots_counted_in_seat_order(patch):
    def by_voter(items, key=None, reverse=False):
        return sorted(items, reverse=reverse)

    patch.setattr(tallies, "sorted", by_voter, raising=False)


def help_that_suits_a_side(patch):
    about = property(lambda view: help.TEST if view.secret and view.secret.infected else help.NIGHT)
    patch.setattr(LapSlot, "about", about)


def a_heartbeat_that_knows(patch):
    def loud(party):
        party.table.sound.play(Effect.PULSE if 1 in party.game.state.infected else Effect.CHIME)
        return talk.talk(party)

    patch.setattr(script, "talk", loud)


def a_log_of_the_victim(patch):
    def logged(game, move, **notes):
        play_move(game, move, **notes)
        if isinstance(move, Infect):
            logging.getLogger("kiosk").warning("took %s", move.seat)

    play_move = PartyGame.play
    patch.setattr(PartyGame, "play", logged)


TELLING_SEEDS = 154, 178  # the first to show two rare leaks; they are tried first, to save time


@pytest.mark.parametrize(
    "plant",
    [
        a_night_that_is_longer_for_one_chooser,
        a_shorter_slot_for_the_infected,
        a_longer_slot_for_those_with_a_role_to_read,
        no_second_signal_once_the_medic_is_out,
        a_role_on_the_wrong_screen,
        a_phone_that_is_sent_every_side_for_the_page_to_hide,
        a_frame_whose_size_tells,
        a_night_that_passes_each_pick_on_at_once,
        a_line_that_differs,
        a_ring_that_hints_at_the_sides,
        a_buzz_for_the_infected_alone,
        a_remark_that_knows_who_is_infected,
        secret_ballots_counted_in_seat_order,
        help_that_suits_a_side,
        a_heartbeat_that_knows,
        a_log_of_the_victim,
    ],
)
@pytest.mark.slow
def test_a_planted_leak_is_found(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Leak):
        list(map(check_secrecy, sorted(SEEDS, key=lambda seed: seed not in TELLING_SEEDS)))


MIXES = [mix for size in range(5) for mix in combinations(EVERY_ROLE, size)]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "roles"), list(enumerate(MIXES, 100)), ids=str)
def test_every_mix_of_roles_keeps_its_secrets_with_any_events(seed, roles):
    one, other, _phones_compared = check_secrecy(seed, roles=roles)
    assert one != other
