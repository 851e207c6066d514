"""Taking the vote or the runoff that is due."""

from collections.abc import Sequence

from kiosk.engine.touches import Act
from kiosk.party.host.day import open_vote as ballots
from kiosk.party.host.party import Party, VoteUnderWay
from kiosk.party.rules import Vote
from kiosk.party.text import lines
from kiosk.party.views.channels import Purpose
from kiosk.party.views.day import Runoff, VoteClosed


async def hold_vote(party: Party) -> None:
    """Stores it, once the table has asked for the tally."""
    table, state, ring = party.table, party.game.state, party.ring()
    voters = _voting_order(party)
    vote = party.vote if party.vote and party.is_voting else VoteUnderWay(len(party.game.states))
    if vote is party.vote and vote.cast is None and not vote.named:
        await party.say(lines.VOTE_AGAIN_FROM_THE_START)
    party.vote = vote
    while True:
        if vote.cast is None:
            if state.tied:
                table.show(Runoff(ring))
                party.eyes_are_shut = True
                await party.say(lines.TIED_SLEEP, *state.tied)
            vote.cast = await collect_ballots(party, voters, vote.named)
        closed = VoteClosed(ring, len(vote.cast), len(voters), can_undo=bool(vote.named))
        if party.eyes_are_shut:
            table.show(closed)
            await party.say(lines.TIED_WAKE, *state.tied)
            party.eyes_are_shut = False
        said = [party.line(lines.BALLOTS_IN, n=len(vote.cast))]
        if 0 < len(vote.late) <= ballots.NAMED_AT_MOST:
            said.append(party.line(lines.NOT_CAST, *vote.late))
        touch = await table.ask(closed, *said)
        if touch is Act.GO:
            party.game.play(Vote(vote.cast))
            party.talk_left = None
            return
        vote.named, vote.cast = vote.named[:-1] if touch is Act.BACK else [], None
        vote.late = []


async def collect_ballots(
    party: Party, voters: Sequence[int], named: list[int | None]
) -> dict[int, int]:
    state, intro = party.game.state, []
    if state.places > 1 and not state.tied and party.is_unheard(lines.TOP_ARE_TESTED):
        intro.append(party.line(lines.TOP_ARE_TESTED, n=state.places))
    if not party.votes_are_secret(state):
        return await ballots.out_loud(party, voters, named, intro)
    if state.day:  # or else it is only practice
        is_shown = party.ballots_are_shown(state)
        intro += party.if_unheard(lines.WILL_BE_SHOWN if is_shown else lines.SHOWN_AT_THE_END)
    return await ballots.in_secret(party, Purpose.VOTE, voters, intro)


def _voting_order(party: Party) -> list[int]:
    """Clockwise, from one chair further left each day."""
    state = party.game.state
    return sorted(state.voters, key=lambda seat: (party.chair(seat) - state.day) % state.seats)
