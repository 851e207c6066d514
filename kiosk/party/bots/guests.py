"""Simulated guests. They look at the screen, touch it and press their buttons, as people would."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Protocol

from kiosk.engine.clock import Clock, Timer
from kiosk.engine.spec import Hands
from kiosk.engine.touches import Act, OnItem, OnSeat, Touch, Typed
from kiosk.engine.views import Confirm, Help, OptionList, View
from kiosk.menus.views import Home, Keyboard
from kiosk.party.settings import Mode
from kiosk.party.text import dog
from kiosk.party.views.channels import Drum, LapSlot, SecretBallot, Sweep
from kiosk.party.views.common import AtRing, PartyAct, Ring
from kiosk.party.views.day import (
    OpenBallot,
    Runoff,
    Summons,
    Talk,
    Tallies,
    Tally,
    VoteClosed,
    WhoBets,
    WhoBurns,
)
from kiosk.party.views.dog import DogPause, DogTalk, Pointing
from kiosk.party.views.ending import Accusation, Ending, Finale
from kiosk.party.views.lobby import (
    Claim,
    ClickCheck,
    ModeChoice,
    NotJoined,
    Rehearsal,
    RuleStep,
    Seating,
    SeatMenu,
    Shaping,
)
from kiosk.party.views.night import Dawn, Dusk, EyesShut, InfectedAwake
from kiosk.party.views.pause import PauseMenu, WhoLeaves
from kiosk.party.views.practice import PracticeLook, PracticeResult, PracticeVote, Story

REACTION = 0.6
TAP = 0.3

# The demo's `errands`, which visit the screens that a game doesn't reach by itself.
TOUR = (
    (ModeChoice, PartyAct.OPTIONS),
    (Talk, Act.PAUSE),
    (PauseMenu, PartyAct.LEAVE),
    (WhoLeaves, Act.BACK),
    (Tally, PartyAct.TALLIES),
)


class Minds(Protocol):
    """What the guests decide."""

    def see(self, view: View) -> None: ...

    def feel(self, seat: int, infected: bool) -> None: ...

    def meet(self, seat: int, allies: Sequence[int]) -> None: ...

    def victims(self, living: Sequence[int], most: int) -> Sequence[int]:
        """Returns whom the infected agree on tonight."""

    def night_picks(self, seat: int, living: Sequence[int], most: int) -> Sequence[int]: ...

    def any_of(self, living: Sequence[int]) -> int:
        """Returns the name that happens to be lit when a sleeper presses."""

    def burning(self, holder: int, ring: Ring) -> int | None:
        """Returns whom that player burns now, if anyone."""

    def ballots(self, voters: Sequence[int], candidates: Sequence[int]) -> Mapping[int, int]: ...

    def accusation(self, candidates: Sequence[int]) -> int: ...


class Guests:
    def __init__(
        self,
        clock: Clock,
        hands: Hands,
        minds: Minds,
        names: Sequence[str],
        errands: Iterable[tuple[type[View], Touch]] = (),
        mode: Mode | None = None,
    ) -> None:
        """`errands` are touches to make in order, each at the next view of its kind."""
        self.errands = list(errands)
        self.delays: dict[type[View], float] = {}  # seconds before a touch, in place of the usual
        self._clock = clock
        self._hands = hands
        self._minds = minds
        self._names = names
        self._mode = mode
        self._to_burn: int | None = None
        self._view = View()
        self._ring = Ring(())
        self._seated = 0
        self._pending: Timer | None = None
        self._ballots: Mapping[int, int] | None = None
        self._sweep_picks: Mapping[int, Sequence[int | None]] = {}

    def see(self, view: View) -> None:
        is_new_scene = view.scene != self._view.scene
        self._view = view
        if isinstance(view, EyesShut | Dusk | Dawn | InfectedAwake):
            for seat in self._players:
                pulses = self._hands.felt(seat)  # of which only the first signal is of sides
                if pulses and view == EyesShut(signals=1):
                    self._minds.feel(seat, infected=pulses > 1)
        self._minds.see(view)
        if isinstance(view, AtRing) and not isinstance(view, Story):
            self._ring = view.ring
        if isinstance(view, Talk | DogTalk | Runoff | VoteClosed | PracticeResult):
            self._ballots = None
        if is_new_scene and isinstance(view, Talk):
            self._to_burn = view.burner and self._minds.burning(view.burner, view.ring)
        if is_new_scene and self._pending:
            self._pending.cancel()
            self._pending = None
        if is_new_scene or isinstance(view, Sweep):
            self._use_buttons(view)
        if not self._pending:
            self._pending = self._after(self._patience(view), self._use_screen)

    @property
    def _players(self) -> list[int]:
        return [seat for seat in self._ring.living if self._ring[seat].name is not dog.NAME]

    def _patience(self, view: View) -> float:
        """Returns the seconds to wait before a touch: enough for the box to finish speaking."""
        match view:
            case _ if type(view) in self.delays:
                return self.delays[type(view)]
            case _ if self._has_errand(view):
                return 2 * REACTION
            case Talk() | DogTalk():
                return 14
            case PracticeLook():
                return 3.5
            case Ending():
                return 14  # by when the recap has begun, in any language
            case Dusk():
                return 9
            case Tally() | Finale():
                return 11
            case PracticeVote() | PracticeResult() | Summons():
                return 6
            case ClickCheck() | Rehearsal() | VoteClosed() | Accusation() | PauseMenu():
                return 4
            case OpenBallot() | SecretBallot(picked=None) | Pointing():
                return 3
            case Keyboard():
                return TAP
            case _:
                return 2 * REACTION

    def _has_errand(self, view: View) -> bool:
        return bool(self.errands) and isinstance(view, self.errands[0][0])

    def _use_buttons(self, view: View) -> None:
        match view:
            case LapSlot(seat=seat, secret=None):
                self._press(seat.number, REACTION, hold=1.2)
            case PracticeLook(seat=seat, is_covered=True):
                self._press(seat.number, 2 * REACTION, hold=TAP)
            case Talk(has_buttons=True) if not self._has_errand(view) and not self._to_burn:
                for seat in self._ring.living:
                    self._press(seat, 10, hold=2)
            case Summons(seats=(seat,), by_button=True):
                self._press(seat, self._patience(view) - REACTION, hold=TAP)
            case Claim(seat=seat):
                self._press(seat, 2, hold=TAP)
            case Sweep(seat=None):
                self._sweep_picks = self._choose_for(view)
            case Sweep(seat=named):
                for seat in (seat for seat, picks in self._sweep_picks.items() if named in picks):
                    self._press(seat, REACTION, hold=TAP)

    def _choose_for(self, sweep: Sweep) -> Mapping[int, Sequence[int | None]]:
        living = self._ring.living
        if not sweep.at_night:
            return {seat: [named] for seat, named in self._vote().items()}
        if not sweep.chooser:  # it is only practice
            return {seat: [sweep.practice_on] for seat in living}
        victims = self._minds.victims(living, sweep.picks)
        blind = {seat: [self._minds.any_of(living) for _ in range(sweep.picks)] for seat in living}
        return {**blind, sweep.chooser: victims or blind[sweep.chooser]}

    def _use_screen(self) -> None:
        self._pending = None
        if self._has_errand(self._view):
            touch: Touch | None = self.errands.pop(0)[1]
        else:
            touch = self._touch_before_a_game(self._view) or self._touch_in_a_game(self._view)
        if touch:
            self._hands.touch(touch)

    def _touch_before_a_game(self, view: View) -> Touch | None:
        match view:
            case Home():
                return OnItem(0)
            case Seating(ring=ring):
                seated = [seat.name for seat in ring.seats]
                self._seated = len(seated)
                if seated == list(self._names):
                    return Act.GO
                return PartyAct.CLEAR if seated else PartyAct.ADD
            case Keyboard(text=text):
                return self._type(text)
            case ModeChoice(chosen=chosen, modes=modes) if self._mode and chosen != modes.index(
                self._mode
            ):
                return OnItem(modes.index(self._mode))
            case (
                ModeChoice()
                | OptionList()
                | Confirm()
                | RuleStep()
                | NotJoined()
                | ClickCheck()
                | Rehearsal(is_over=True)
            ):
                return Act.GO
        return None

    def _type(self, text: str) -> Touch:
        name = self._names[self._seated]
        if text != name:
            return Typed(name[len(text)])
        self._seated += 1
        return Act.GO if self._seated < len(self._names) else Act.DONE

    def _touch_at_night(self, view: View) -> Touch | None:
        living = self._ring.living
        match view:
            case LapSlot(seat=seat, choices=(_, *_), picks=most, picked=picked):
                picks = self._minds.night_picks(seat.number, living, most)
                return _pick(next((pick for pick in picks if pick not in picked), None))
            case Drum(practice_on=victim, picked=()) if victim:
                return _pick(victim)
            case Drum(allies=(_, *_), picks=most, picked=picked):
                victims = self._minds.victims(living, most)
                return _pick(next((pick for pick in victims if pick not in picked), None))
        return None

    def _touch_in_a_game(self, view: View) -> Touch | None:
        living = self._ring.living
        match view:
            case LapSlot() | Drum():
                return self._touch_at_night(view)
            case Talk() if self._to_burn:
                return PartyAct.BURN
            case WhoBurns():
                return _pick(self._to_burn) or Act.BACK
            case OpenBallot(voter=voter) | SecretBallot(voter=voter, picked=None):
                return _pick(self._vote().get(voter)) or PartyAct.ABSTAIN
            case Finale(candidates=candidates):
                return _pick(self._minds.accusation(candidates))
            case Pointing(voter=voter) if voter:
                named = self._vote(with_the_dog=True)[voter]
                return OnSeat(named) if named in living else PartyAct.THE_DOG
            case WhoBets(candidates=candidates):
                return OnSeat(self._minds.any_of(candidates))
            case PauseMenu() | DogPause():
                return Act.RESUME
            case Ending() | Tallies() | SeatMenu() | Help() | Shaping():
                return Act.BACK
        return Act.GO if isinstance(view, _ANSWERED_WITH_GO) else None

    def _vote(self, *, with_the_dog: bool = False) -> Mapping[int, int]:
        if self._ballots is None:
            tied = [seat.number for seat in self._ring.seats if seat.tied]
            voters = [seat for seat in self._players if seat not in tied]
            candidates = tied or [*self._ring.living, *[len(self._ring.seats) + 1] * with_the_dog]
            self._ballots = self._minds.ballots(voters, candidates)
        return self._ballots

    def _press(self, seat: int, delay: float, hold: float) -> None:
        scene = self._view.scene

        def push() -> None:
            if self._view.scene == scene:
                self._hands.button(seat, True)
                self._after(hold, partial(self._hands.button, seat, False))

        self._after(delay, push)

    def _after(self, seconds: float, action: Callable[[], None]) -> Timer:
        return self._clock.call_at(self._clock.time() + seconds, action)


_ANSWERED_WITH_GO = (
    *(PracticeLook, PracticeVote, PracticeResult),
    *(Dusk, Talk, DogTalk, SecretBallot, VoteClosed),
    *(Tally, Summons, Accusation),
)


def _pick(seat: int | None) -> Touch | None:
    return OnSeat(seat) if seat else None
