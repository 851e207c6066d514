"""The ways to hear a name from everyone: by phone, by sweep, on a shielded screen, and out loud."""

import math
from collections import Counter
from collections.abc import Sequence

from kiosk.engine.phone_views import Choice, PhoneView
from kiosk.engine.phones import DELIVERY
from kiosk.engine.touches import Act, OnSeat
from kiosk.language.messages import _, _in
from kiosk.party.channels.buttons import Picks, sweep
from kiosk.party.host.party import Party
from kiosk.party.text import flavour, lines
from kiosk.party.text.roles import in_play
from kiosk.party.views.channels import PhoneBallots, Purpose, SecretBallot, Sweep
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import OpenBallot
from kiosk.voice.phrases import Line

# In seconds
TO_VOTE_BY_PHONE = 14.0
_TICK = 0.25

NAMED_AT_MOST = 4  # of those who cast nothing


async def in_secret(
    party: Party, purpose: Purpose, voters: Sequence[int], intro: Sequence[Line] = ()
) -> dict[int, int]:
    """Those with no phone, or with one that is lost before it answers, then use the box."""
    ballots: dict[int, int] = {}
    if phoned := [seat for seat in voters if seat in party.on_phones]:
        cast = await _by_phone(party, purpose, phoned, intro)
        ballots = {seat: picks[0] for seat, picks in cast.items() if picks}
        if party.vote and party.is_voting:
            party.vote.late = [s for s in phoned if s not in cast and s in party.on_phones]
        voters = [s for s in voters if s not in cast and (s not in phoned or s in party.at_the_box)]
        if not voters:
            return ballots
        intro = [party.line(lines.NOW_THE_REST)]
    ask = _by_sweep if party.have_buttons(voters) else _on_a_shielded_screen
    return ballots | await ask(party, purpose, voters, intro)


async def out_loud(
    party: Party, voters: Sequence[int], named: list[int | None], intro: Sequence[Line] = ()
) -> dict[int, int]:
    """Goes on from those who have `named` someone or abstained, and adds the rest to that list."""
    state, ring = party.game.known, party.ring()
    how = party.if_unheard(lines.OPEN_RUNOFF if state.tied else lines.OPEN_VOTE)
    intro = [*intro, *how]
    is_the_days_first = (
        state.day and not state.tied and flavour.VOTE_WITH_A_REASON not in party.remarked_today
    )
    pressed = party.shuffler.choice(voters) if is_the_days_first else None
    while len(named) < len(voters):
        voter = voters[len(named)]
        so_far = tuple(sorted(Counter(filter(None, named)).items()))
        call = lines.YOUR_VOTE
        if voter == pressed:
            party.remarked_today.add(call := flavour.VOTE_WITH_A_REASON)
        said, intro = [*intro, party.line(call, voter)], []
        view = OpenBallot(ring, voter, _candidates(party), so_far, bool(named))
        touch = await party.table.ask(view, *said)
        if touch is Act.BACK:
            named.pop()
        else:
            named.append(touch.seat if isinstance(touch, OnSeat) else None)
    return {voter: seat for voter, seat in zip(voters, named, strict=True) if seat}


def _candidates(party: Party) -> tuple[int, ...]:
    return tuple(seat for seat in party.present if seat in party.game.known.candidates)


async def _by_phone(
    party: Party, purpose: Purpose, voters: Sequence[int], intro: Sequence[Line]
) -> Picks:
    """A vote has a deadline. A naming waits for every phone, or for a touch on the box."""
    table, ring, is_a_vote = party.table, party.ring(), purpose is Purpose.VOTE
    for line in intro:
        table.show(PhoneBallots(ring, purpose, tuple(voters), None))
        await table.say(line)
    until = table.now() + party.paced(TO_VOTE_BY_PHONE) if is_a_vote else None
    with table.phones.asking(until) as question:
        table.phones.show({seat: _phone_ballot(party, purpose, seat) for seat in voters})
        cue = [party.line(lines.VOTE_BY_PHONE if is_a_vote else lines.NAME_BY_PHONE)]
        while waiting := tuple(seat for seat in voters if seat not in question.answers):
            left = None if until is None else until - table.now()
            if left is not None and left <= -DELIVERY:
                break
            seconds = None if left is None else max(math.ceil(left), 0)
            table.show(PhoneBallots(ring, purpose, waiting, seconds))
            if cue:
                table.say_in_background(cue.pop())
            if await table.next_touch(table.now() + _TICK, or_any_change=True):
                break
    return {seat: answer.picks for seat, answer in question.answers.items()}


def why_name(party: Party) -> str:
    if party.game.known.day:
        return lines.WHY_NAME
    usual = _("Everyone secretly names a victim. Only the choice of the infected counts.")
    return next((t.first_naming[0] for t in in_play(party.options) if t.first_naming), usual)


def _phone_ballot(party: Party, purpose: Purpose, voter: int) -> PhoneView:
    is_a_vote = purpose is Purpose.VOTE
    question = _("Whom shall we test?") if party.game.known.day else _("A practice vote")
    return PhoneView(
        party.name(voter),
        question if is_a_vote else _("Name someone"),
        _("Hide your screen. Touch a name, and then Cast.") if is_a_vote else why_name(party),
        choices=tuple(
            Choice(s, party.name(s)) for s in _candidates(party) if is_a_vote or s != voter
        ),
        cast=_in("a ballot", "Cast") if is_a_vote else _("Done"),
        abstain=_("Abstain") if is_a_vote else _("Nobody"),
    )


async def _by_sweep(
    party: Party, purpose: Purpose, voters: Sequence[int], intro: Sequence[Line]
) -> dict[int, int]:
    party.table.show(view := Sweep(party.ring(), purpose))
    for line in intro:
        await party.table.say(line)
    await party.say(lines.SWEEP_VOTE if purpose is Purpose.VOTE else lines.NAME_BY_SWEEP)
    picks = await sweep(party, _candidates(party), view)
    return {seat: named for seat, (named,) in picks.items() if seat in voters}


async def _on_a_shielded_screen(
    party: Party, purpose: Purpose, voters: Sequence[int], intro: Sequence[Line]
) -> dict[int, int]:
    ring, is_a_vote = party.ring(), purpose is Purpose.VOTE
    how = party.if_unheard(lines.SHIELDED_VOTE if is_a_vote else lines.NAME_ON_THE_SCREEN)
    intro = [*intro, *how]
    ballots = {}
    for voter in voters:
        candidates = tuple(seat for seat in _candidates(party) if is_a_vote or seat != voter)
        call = party.line(lines.YOUR_BALLOT if is_a_vote else lines.YOUR_CHOICE, voter)
        said, intro = [*intro, call], []
        touch = await party.table.ask(SecretBallot(ring, voter, candidates, None, purpose), *said)
        while isinstance(touch, OnSeat):
            ballots[voter] = touch.seat
            touch = await party.table.ask(
                SecretBallot(ring, voter, candidates, touch.seat, purpose)
            )
        if touch is PartyAct.ABSTAIN:
            ballots.pop(voter, None)
    return ballots
