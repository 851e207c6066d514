"""The page of each event."""

from typing import assert_never

from kiosk.language.messages import _
from kiosk.party.recap import lines
from kiosk.party.recap.storyteller import Passage, Storyteller
from kiosk.party.rules import Event, Radio, State
from kiosk.party.text.outpost_lines import EVENTS
from kiosk.voice.phrases import Phrase


def event(tell: Storyteller, move: Radio, state: State) -> Passage | None:
    if not (words := _words(move.event, tell.named(move.seats))):
        return None
    (phrase, detail), headline = words, EVENTS[move.event].title
    said = [tell.line(phrase, whom=move.seats)]
    if move.event is Event.TRACKS:
        culprits = sorted(state.infected.intersection(move.seats))
        said.append(tell.line(lines.TRACKS_MEANT, whom=culprits))
    else:
        said += tell.unmask(state, move.seats)
    eyebrow = _("DAY {day}: THE RADIO", day=state.day)
    view = tell.page(state, eyebrow, headline, detail, lit=move.seats)
    return Passage(view, said, None, said, 50 if move.seats else 15)


def _words(event: Event, names: str) -> tuple[Phrase, str] | None:
    """What is said, and the detail."""
    match event:
        case Event.STATIC:
            return None
        case Event.BLACKOUT:
            return lines.BLACKOUT, _("a minute to talk")
        case Event.SILENCE:
            return lines.SILENCE, _("one sentence each")
        case Event.FLOODLIGHTS:
            return lines.FLOODLIGHTS, _("no secret ballots")
        case Event.WHITEOUT:
            return lines.WHITEOUT, _("no open votes")
        case Event.SUPPLIES:
            return lines.SUPPLIES, _("a spare test")
        case Event.SHORTAGE:
            return lines.SHORTAGE, _("one vote only")
        case Event.SECOND_WIRE:
            return lines.SECOND_WIRE, _("one more test in a vote")
        case Event.CLEAN_SAMPLE:
            return lines.CLEAN_SAMPLE, _("cleared {name}", name=names)
        case Event.TRACKS:
            return lines.TRACKS, _("led to {names}", names=names)
        case _:
            assert_never(event)
