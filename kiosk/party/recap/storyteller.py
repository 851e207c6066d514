"""Puts seats into spoken lines and onto pages."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from kiosk.language.messages import _n, listed
from kiosk.party.recap import lines
from kiosk.party.recap.facts import Standing, standing
from kiosk.party.rings import open_ring
from kiosk.party.rules import State
from kiosk.party.text.roles import mask_of
from kiosk.party.text.roles.role_text import Said
from kiosk.party.views.common import Arrow
from kiosk.party.views.ending import Flashback
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Name, Phrase

MOST_NAMES = 3  # in one list. More are counted.
_MOST_LETTERS = 32  # of the names in a headline or a detail, which is enough for any two


@dataclass(frozen=True)
class Passage:
    """A page about one night or day, without the words that say which."""

    view: Flashback
    lines: Sequence[Line]
    effect: Effect | None = None
    gist: Sequence[Line] = ()  # what it says if it is one of the game's best moments
    interest: int = 0  # from 0, for a page that never is, to 100


class Storyteller:
    def __init__(self, names: Sequence[str], called: Sequence[Name], turn: int) -> None:
        self._names = names
        self._called = called
        self._turn = turn
        self._times_said: Counter[Phrase] = Counter()

    def line(
        self, phrase: Phrase, who: Sequence[int] = (), whom: Sequence[int] = (), n: int = 0
    ) -> Line:
        """Returns the phrase's next wording."""
        turn = self._turn + self._times_said[phrase]
        self._times_said[phrase] += 1
        return phrase.line(
            turn,
            n,
            who=[self._called[seat - 1] for seat in who],
            whom=[self._called[seat - 1] for seat in whom],
        )

    def name_or_count(
        self, few: Phrase, many: Phrase, whom: Sequence[int], who: Sequence[int] = ()
    ) -> Line:
        return self.line(few if len(whom) <= MOST_NAMES else many, who, whom, len(whom))

    def roll_call(self, seats: Sequence[int]) -> list[Line]:
        """Returns the names that a line has only counted, a few at a time."""
        starts = range(0, len(seats), MOST_NAMES) if len(seats) > MOST_NAMES else ()
        return [self.line(lines.ROLL_CALL, whom=seats[at : at + MOST_NAMES]) for at in starts]

    def unmask(self, state: State, seats: Sequence[int]) -> list[Line]:
        """Returns a line for each traitor among these, whom the ring shows as innocent."""
        masked = (seat for seat in seats if standing(state, seat) is Standing.TRAITOR)
        return [self.line(mask_of(state, seat).was, [seat]) for seat in masked]

    def say(self, said: Said) -> Line:
        return self.name_or_count(said.phrase, said.many or said.phrase, said.whom, said.who)

    def named(self, seats: Sequence[int]) -> str:
        """Returns their names, or their number if those would not fit on a line."""
        if self._are_counted(seats):
            return _n("{n} player", "{n} players", len(seats))
        return listed([self._names[seat - 1] for seat in seats])

    def page(
        self,
        state: State,
        eyebrow: str,
        headline: str,
        detail: str = "",
        arrows: tuple[Arrow, ...] = (),
        lit: Sequence[int] = (),
    ) -> Flashback:
        return Flashback(
            open_ring(self._names, state), eyebrow, headline, detail, arrows, tuple(lit)
        )

    def page_about(
        self,
        seats: Sequence[int],
        state: State,
        eyebrow: str,
        detail: str,
        arrows: tuple[Arrow, ...] = (),
    ) -> Flashback:
        """Returns a page about these seats.

        A lit seat hides its side's colour, so they are lit only if they go unnamed.
        """
        lit = seats if self._are_counted(seats) else ()
        page = self.page(state, eyebrow, self.named(seats), detail, arrows, lit)
        return replace(page, subjects=tuple(seats))

    def _are_counted(self, seats: Sequence[int]) -> bool:
        letters = sum(len(self._names[seat - 1]) for seat in seats)
        return len(seats) > MOST_NAMES or (len(seats) > 2 and letters > _MOST_LETTERS)


def arrows(choices: Mapping[int, int], state: State) -> tuple[Arrow, ...]:
    return tuple(Arrow(seat, to, seat in state.infected) for seat, to in sorted(choices.items()))
