"""The pages on whom the innocent suspected. A traitor is not one of them."""

from collections.abc import Sequence

from kiosk.language.messages import _
from kiosk.party import rules
from kiosk.party.recap import facts, lines
from kiosk.party.recap.facts import Night, PartyRecord, Standing, standing
from kiosk.party.recap.storyteller import Passage, Storyteller, arrows
from kiosk.party.views.common import Arrow
from kiosk.voice.phrases import Line

_MOST_SUSPECTS = 2


def at_night(tell: Storyteller, night: Night) -> Passage:
    state, picks = night.before, night.suspicions
    eyebrow, drawn = _("NIGHT {night}: SUSPECTED", night=state.day + 1), arrows(picks, state)
    most = rules.leaders(picks.values())
    if len(most) > _MOST_SUSPECTS:
        view = tell.page(state, eyebrow, _("No agreement"), "", drawn)
        return Passage(view, [tell.line(lines.COULD_NOT_AGREE)])
    verdict, detail = _judge(tell, [standing(state, seat) for seat in most])
    said = [tell.line(lines.SUSPECTED, whom=most), verdict, *tell.unmask(state, most)]
    return Passage(tell.page_about(most, state, eyebrow, detail, drawn), said)


def by_ballot(tell: Storyteller, played: PartyRecord) -> Passage | None:
    """Tells how well the innocent voted, for a game in which they pick no suspect at night."""
    ballots = [
        (voter, named, standing(before, named))
        for before, vote, _after in facts.votes(played)
        for voter, named in vote.ballots.items()
        if standing(before, voter) is Standing.INNOCENT
    ]
    most = rules.leaders(named for _, named, _ in ballots)
    if not 0 < len(most) <= _MOST_SUSPECTS:
        return None
    end = played.states[-1]
    verdict, detail = _judge(tell, [stood for _, named, stood in ballots if named in most])
    drawn = tuple(dict.fromkeys(Arrow(v, named) for v, named, _ in ballots if named in most))
    said = [tell.line(lines.NAMED_MOST, whom=most), verdict, *tell.unmask(end, most)]
    return Passage(tell.page_about(most, end, _("MOST SUSPECTED"), detail, drawn), said)


def _judge(tell: Storyteller, suspects: Sequence[Standing]) -> tuple[Line, str]:
    """Says how right these suspicions were, by each suspect's side at the time."""
    if Standing.INNOCENT not in suspects:
        return tell.line(lines.RIGHTLY), _("The innocent were right.")
    if set(suspects) == {Standing.INNOCENT}:
        return tell.line(lines.WRONGLY), _("The innocent were wrong.")
    return tell.line(lines.PARTLY), _("The innocent were partly right.")
