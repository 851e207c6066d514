"""Before a first game: the story and the rules, a practice night, and a practice vote.

Only the learners have anything to do. Each lesson returns whether they want the next one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kiosk.engine.phone_views import Card
from kiosk.engine.touches import Act, Touch
from kiosk.language.messages import _
from kiosk.party import rules
from kiosk.party.channels import buzzers as signal
from kiosk.party.channels import drumming as victims
from kiosk.party.channels import phones as phone_night
from kiosk.party.channels import screen as lap
from kiosk.party.host.day.open_vote import NAMED_AT_MOST
from kiosk.party.host.day.vote import collect_ballots
from kiosk.party.host.night import dusk
from kiosk.party.host.party import Party
from kiosk.party.text import lines
from kiosk.party.views.common import Arrow, PartyAct, Ring, Seat
from kiosk.party.views.night import Dusk, Taken
from kiosk.party.views.practice import (
    PracticeLook,
    PracticeResult,
    PracticeStep,
    PracticeVote,
    Story,
)
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Phrase

TO_SEE_THE_PICTURE = 0.5
_TRIES = 2


class _Page(NamedTuple):
    headline: str
    phrase: Phrase
    n: int
    ring: Ring
    arrows: tuple[Arrow, ...] = ()
    lit: tuple[int, ...] = ()


async def story(party: Party, learners: Sequence[int]) -> bool:
    pages, said = list(_pages(party)), []
    if len(learners) < len(party.present):
        said = list(party.lines(lines.FOR_NEWCOMERS, learners))
    with party.table.sound.ambience(Effect.WIND, party.settings.wind / 2):
        for number, page in enumerate(pages, 1):
            view = Story(page.ring, page.headline, page.arrows, page.lit, number, len(pages))
            said.append(party.line(page.phrase, n=page.n))
            if await party.table.ask_briefly(view, *said, linger=TO_SEE_THE_PICTURE):
                return False
            said = []
    return True


async def practice_choosing(party: Party, learners: Sequence[int]) -> bool:
    """The real sweep or drumming, with the learners as the infected."""
    table, ring = party.table, party.ring()
    said = [party.line(lines.PRACTICE_NIGHT), *map(party.line, dusk.how_to_choose(party))]
    if party.on_phones:
        return await _practice_choosing_on_phones(party, learners, said)
    if victims.way(party) is victims.Way.LAP:
        return await _explain(party, _("The infected wake"), "", said)
    victim = party.present[len(party.present) // 2]
    task = _("Listen first. Then pretend to be infected, and take {name}.", name=party.name(victim))
    with table.sound.ambience(Effect.WIND, party.settings.wind):
        if not await _explain(
            party, _("The infected choose"), task, [*said, party.line(lines.PRETEND, victim)]
        ):
            return False
        await party.prepare(*victims.PHRASES, n=party.options.victims)
        for _try in range(_TRIES):
            picks = await victims.choose_together(party, learners, practice_on=victim)
            if taken := rules.leaders(seat for named in picks.values() for seat in named):
                table.show(Taken((ring[taken[0]],), is_practice=True))
            if victims.way(party) is victims.Way.DRUM:
                await party.say(lines.STOP_DRUMMING)
            await party.say(lines.PRACTICE_TAKEN if taken else lines.PRACTICE_NOBODY)
            if taken:
                break
    return True


async def practice_sides(party: Party, learners: Sequence[int]) -> bool:
    """The real signal, or a lap that waits for each learner."""
    table, by_signal = party.table, dusk.tells_by_signal(party)
    said = [party.line(phrase) for phrase in dusk.how_sides_are_told(party, by_signal=by_signal)]
    with table.sound.ambience(Effect.WIND, party.settings.wind):
        if not await _explain(party, _("You learn your side"), "", said):
            return False
        if by_signal:
            await party.say(lines.SIGNAL)
            await signal.buzz(party, pulsing=())
            await party.say(lines.PRACTICE_SIGNAL)
            return True
        if phoned := [seat for seat in learners if seat in party.on_phones]:
            card = Card(False, _("PRACTICE"), _("In the game, this says innocent or infected."))
            await party.prepare(*phone_night.PHRASES)
            await phone_night.look(party, dict.fromkeys(phoned, card))
        for seat in (seat for seat in learners if seat not in phoned):
            if not await _practice_look(party, seat):
                return False
    return True


async def practice_vote(party: Party, learners: Sequence[int]) -> bool:
    table, ring = party.table, party.ring()
    if await table.ask(PracticeVote(ring), party.line(lines.PRACTICE_VOTE)) is Act.DONE:
        return False
    while True:
        ballots = await collect_ballots(party, learners, [])
        silent = [seat for seat in learners if seat not in ballots]
        said = [party.line(lines.PRACTICE_RESULT)]
        if 0 < len(silent) <= NAMED_AT_MOST:
            said.append(party.line(lines.NOTHING_FROM, *silent))
        arrows = tuple(Arrow(*ballot) for ballot in sorted(ballots.items()))
        touch = await table.ask(PracticeResult(ring, arrows, tuple(learners)), *said)
        if touch is not PartyAct.VOTE_AGAIN:
            table.show(Dusk(ring, _("Night {night}", night=1), ""))
            await party.say(lines.FOR_REAL)
            return True


LESSONS = (story, practice_choosing, practice_sides, practice_vote)


async def _explain(party: Party, headline: str, detail: str, said: Sequence[Line]) -> bool:
    view = PracticeStep(party.ring(), headline, detail)
    return not await party.table.ask_briefly(view, *said, linger=TO_SEE_THE_PICTURE)


async def _practice_choosing_on_phones(
    party: Party, learners: Sequence[int], said: Sequence[Line]
) -> bool:
    with party.table.sound.ambience(Effect.WIND, party.settings.wind):
        if not await _explain(party, _("Everyone chooses"), "", said):
            return False
        if phoned := [seat for seat in learners if seat in party.on_phones]:
            await party.prepare(*phone_night.PHRASES)
            await phone_night.choose(party, phoned, {})
        if others := [seat for seat in learners if seat not in phoned]:
            await party.prepare(*lap.PHRASES)
            await party.say(lines.NOW_THE_REST)
            await lap.choose_in_turn(party, others)
    return True


async def _practice_look(party: Party, seat: int) -> bool:
    table, by_button = party.table, party.have_buttons(party.at_the_box)
    view = PracticeLook(party.ring()[seat], party.game.state.seats, by_button, is_covered=by_button)
    said = [
        party.line(lines.LOOK, seat),
        *([] if by_button else party.if_unheard(lines.THEN_TOUCH)),
    ]
    touch: Touch | None = await table.ask(view, *said, buttons=[seat])
    if by_button and touch is not Act.DONE:
        uncovered = replace(view, is_covered=False)
        touch = await table.ask_briefly(uncovered, linger=party.paced(lap.TO_LOOK))
    return touch is not Act.DONE


def _pages(party: Party) -> Iterator[_Page]:
    """Each has an example ring, with as many seats as the real one."""
    real, options, a_night = party.ring(), party.options, party.options.victims
    size, last_chance_at = len(real.seats), rules.last_chance_at(party.game.state)
    first, second, third = 2, size // 2 + 2, size
    others = [seat for seat in range(1, size + 1) if seat not in (first, second, third)]

    def example(*infected: int, out: int = 0, cleared: int = 0) -> Ring:
        seats = [Seat(n, "", n == out, n in infected or n == out) for n in range(1, size + 1)]
        if cleared:
            seats[cleared - 1] = replace(seats[cleared - 1], cleared_on=2)
        return Ring(tuple(seats), infected=len(infected))

    copies = lines.STORY_COPIES if a_night == 1 else lines.STORY_COPIES_SEVERAL
    test = lines.STORY_TEST if a_night == 1 else lines.STORY_TEST_SEVERAL
    again = _VOTING_AGAIN[a_night == 1, options.one_test_on_day_one]
    turning = Arrow(first, third, True), Arrow(second, third, True)
    votes = tuple(Arrow(seat, first) for seat in others[:6])
    too_many = (first, second, third, *others[1:])[:last_chance_at]
    yield _Page(_("Antarctica, 1982"), lines.STORY_PLACE, 0, real)
    yield _Page(
        _("It looks like you"),
        copies,
        a_night,
        example(first, second),
        (Arrow(first, second, True),),
    )
    yield _Page(
        _("Victims change sides"), lines.STORY_VICTIMS, 0, example(first, second, third), turning
    )
    yield _Page(_("Vote. Test."), test, a_night, example(second, third, out=first), votes)
    yield _Page(
        _("Miss, and night falls"), again, 0, example(second, third, out=first, cleared=1), (), (1,)
    )
    yield _Page(_("Find them all"), lines.STORY_LAST_CHANCE, last_chance_at, example(*too_many))
    yield _Page(_("The finale"), lines.STORY_FINALE, 0, example(*too_many, cleared=1), (), (1,))


_VOTING_AGAIN = {  # by whether a vote tests just one, and whether day 1 has just one vote
    (True, True): lines.STORY_AGAIN,
    (True, False): lines.STORY_AGAIN_ANY_DAY,
    (False, True): lines.STORY_AGAIN_SEVERAL_LATER,
    (False, False): lines.STORY_AGAIN_SEVERAL,
}
