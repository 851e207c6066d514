"""A vote out loud, which needs no channel: each voter says a name, and someone touches it in."""

from collections import Counter
from collections.abc import Sequence

from kiosk.engine.touches import Act, OnSeat
from kiosk.party.channels.steps import Question
from kiosk.party.host.party import Party
from kiosk.party.text import flavour, lines
from kiosk.party.views.day import OpenBallot


async def out_loud(
    party: Party, question: Question, voters: Sequence[int], named: list[int | None]
) -> dict[int, int]:
    """Goes on from those who have `named` someone or abstained, and adds the rest to that list."""
    state, ring = party.game.known, party.ring()
    how = party.if_unheard(lines.OPEN_RUNOFF if state.tied else lines.OPEN_VOTE)
    intro = [*question.intro, *how]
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
        view = OpenBallot(ring, voter, question.candidates, so_far, bool(named))
        touch = await party.table.ask(view, *said)
        if touch is Act.BACK:
            named.pop()
        else:
            named.append(touch.seat if isinstance(touch, OnSeat) else None)
    return {voter: seat for voter, seat in zip(voters, named, strict=True) if seat}
