"""The pages on what goes on beside the game: its Questions, and the bets of those who are out."""

from collections import Counter
from dataclasses import replace

from kiosk.engine.record import Fields
from kiosk.language.messages import _, _n
from kiosk.party import rules
from kiosk.party.recap import lines
from kiosk.party.recap.facts import PartyRecord
from kiosk.party.recap.storyteller import Passage, Storyteller
from kiosk.party.rules import Numbers, State
from kiosk.party.scenes.quiz import set_noted


def question(tell: Storyteller, move: Numbers, line: Fields, after: State) -> Passage:
    asked, guessers = set_noted(line), sorted(move.guesses)
    eyebrow = _("DAY {day}: WHO HAD TO GUESS", day=after.day)
    detail = asked.questions[move.number - 1] if asked else ""
    said = [tell.name_or_count(lines.HAD_TO_GUESS, lines.MANY_HAD_TO_GUESS, guessers)]
    return Passage(tell.page_about(guessers, after, eyebrow, detail), said)


def best_bets(tell: Storyteller, played: PartyRecord) -> Passage | None:
    won = bets_won(played)
    if not won:
        return None
    best, most = rules.leaders(won.elements()), max(won.values())
    if not best:
        view = tell.page(played.states[-1], _("THE BETS"), _("No winner"))
        return Passage(view, [tell.line(lines.NO_BET_WON)])
    detail = _n("{n} bet won", "{n} bets won", most)
    view = replace(tell.page_about(best, played.states[-1], _("THE BETS"), detail), lit=best)
    return Passage(view, [tell.name_or_count(lines.BEST_BETS, lines.MANY_BEST_BETS, best)])


def bets_won(played: PartyRecord) -> Counter[int]:
    """Counts each bettor's wins. A bet is on the test that its vote leads to, after any runoff."""
    won, riding = Counter[int](), dict[int, object]()
    for line, after in zip(played.written, played.states[1:], strict=True):
        if isinstance(noted := line.get("bets"), dict):
            riding = {s: noted[str(s)] for s in sorted(after.eliminated) if str(s) in noted}
        if not after.tied:
            won.update({seat: int(named in after.tested) for seat, named in riding.items()})
            riding = {}
    return won
