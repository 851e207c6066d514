"""Dawn, the discussion, the votes and their tallies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kiosk.engine.touches import Act, OnItem
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _in, _n, joined
from kiosk.party.views.channels import SecretBallot
from kiosk.party.views.common import Notice, PartyAct
from kiosk.party.views.day import (
    Counting,
    OpenBallot,
    Runoff,
    Talk,
    Tallies,
    Tally,
    VoteClosed,
    VoteCount,
    WhoBets,
)
from kiosk.party.views.night import Dawn
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Pose, Rect, posed
from kiosk.screens.layout import Column, footer
from kiosk.screens.party import twilight
from kiosk.screens.party.layouts import (
    banner,
    both_ways,
    centre,
    choose_a_name,
    eyebrow,
    grid_cells,
    name_grid,
    status,
)
from kiosk.screens.party.ring import draw_ring, facing
from kiosk.screens.party.track import MOST_NAMES
from kiosk.screens.theme import AMBER, FROST, ICE, MIST, PANEL, RED, WIDTH
from kiosk.screens.widgets import Button, headline, paged, tick, title_bar

_ROWS_A_PAGE = 4
_VOTERS_A_ROW = 8


@draw.register
def _dawn(view: Dawn, sheet: Sheet) -> None:
    twilight.dawn(sheet)
    draw_ring(sheet, view.ring)
    title = _("Day {day}", day=view.ring.day)
    if sheet.is_upright:
        headline(sheet, title, 122, 60)
        sheet.text(joined("   ·   ", status(view.ring)), Rect(20, 306, WIDTH - 40, 0), 30, ICE)
        return
    for pose in posed((WIDTH / 2, 121), 0.5), Pose((WIDTH / 2, 303)):
        sheet.stamp(pose, banner, title, status(view.ring), ICE)


@draw.register
def _talk(view: Talk, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, by_day=True)
    minutes, seconds = divmod(view.seconds_left, 60)
    clock = _("Talk  {time}")
    detail = _("When most of you hold your buttons, we vote.") if view.has_buttons else ""
    detail = detail or _("Day {day}. Who is not who they were?", day=view.ring.day)
    detail = view.note or detail
    if view.ready:
        detail = _n(
            "{n} is ready to vote. It takes {needed}.",
            "{n} are ready to vote. It takes {needed}.",
            view.ready,
            needed=view.needed,
        )
    is_crowded = view.burner and view.takes_bets  # the pause menu has the tallies too
    buttons = [
        Button(_("My side?"), PartyAct.REPEAT),
        *([Button(_("Tallies"), PartyAct.TALLIES)] if view.has_tallies and not is_crowded else []),
        *([Button(view.role_key, PartyAct.BURN)] if view.burner else []),
        *([Button(_("Bet"), PartyAct.BET)] if view.takes_bets else []),
        Button(_("+1 min"), PartyAct.MORE_TIME),
        Button(_in("verb", "Vote"), Act.GO, True, 1.3),
    ]
    now, widest = (clock.fill(time=f"{minutes}:{s:02}") for s in (seconds, 0))
    if not view.seconds_left:
        now = widest = _("Time to vote")
    colour = RED if view.ring.last_chance else MIST
    both_ways(sheet, now, status(view.ring), detail, buttons, colour=colour, as_wide_as=widest)


@draw.register
def _who_bets(view: WhoBets, sheet: Sheet) -> None:
    title, detail = _("Whose bet?"), _("Touch your own name.")
    if view.bettor:
        title = _("{name} bets", name=view.ring[view.bettor].name)
        detail = _("Who will be tested? Shield the screen, and touch a name.")
    back = [Button(_("Back"), Act.BACK)]
    choose_a_name(sheet, view.ring, view.candidates, title, detail, back, chooser=view.bettor)


@draw.register
def _notice(view: Notice, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=view.lit, by_day=True)
    eyebrow(sheet, view.eyebrow)
    centre(sheet, view.headline, view.detail, [Button(_("Next"), Act.GO)])


@draw.register
def _runoff(view: Runoff, sheet: Sheet) -> None:
    draw_ring(
        sheet, view.ring, lit=[seat.number for seat in view.ring.seats if seat.tied], by_day=True
    )
    detail = _("The tied close their eyes. The rest choose between them.")
    both_ways(sheet, _("Runoff"), status(view.ring), detail)


@draw.register
def _open_ballot(view: OpenBallot, sheet: Sheet) -> None:
    buttons = [
        Button(_("Undo"), Act.BACK if view.can_go_back else None),
        Button(_("Abstain"), PartyAct.ABSTAIN),
    ]
    title = _("{name} votes", name=view.ring[view.voter].name)
    is_runoff = any(seat.tied for seat in view.ring.seats)
    detail = (
        _("Point, in silence. Someone enters it here.")
        if is_runoff
        else _("Say a name. Someone enters it here.")
    )
    choose_a_name(
        sheet,
        view.ring,
        view.candidates,
        title,
        detail,
        buttons,
        chooser=view.voter,
        counts=dict(view.counts),
    )


@draw.register
def _secret_ballot(view: SecretBallot, sheet: Sheet) -> None:
    sheet.face(facing(view.ring[view.voter].chair, len(view.ring.seats)))
    column = Column(sheet, sheet.whole, top=8)
    column.headline(52, view.ring[view.voter].name, 40)
    column.paragraph(24, _("Touch a name, and then Cast."), 20, FROST, inset=8)
    seats, more = paged(sheet, [view.ring[seat] for seat in view.candidates], MOST_NAMES)
    cells = grid_cells(sheet, column.rest(leaving=66).inset(16, 12), len(view.candidates))
    name_grid(sheet, cells, seats, (), {})
    for box, seat in zip(cells, seats, strict=False):
        if seat.number == view.picked:  # small enough for a hand to hide, as a lit key is not
            tick(sheet, (box.right - 16, box.bottom - 13), AMBER, 9)
    buttons = [
        Button(_("Abstain"), PartyAct.ABSTAIN),
        Button(
            _in("a ballot", "Cast"),
            Act.GO if view.picked else None,
            is_next=True,
        ),
    ]
    column.buttons(56, [*more, *buttons])


@draw.register
def _vote_closed(view: VoteClosed, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=view.late, glow=AMBER, by_day=True)
    most_missed_it = 2 * len(view.late) > view.voters
    buttons = [
        Button(_("Vote again"), PartyAct.VOTE_AGAIN, most_missed_it),
        Button(_("Show the tally"), Act.GO, not most_missed_it, 1.6),
    ]
    title = _n("{n} of {voters} voted", "{n} of {voters} voted", view.ballots, voters=view.voters)
    missing = _("I have no ballot from those who are lit.") if view.late else ""
    abstained = view.voters - view.ballots - len(view.late)
    by_choice = _n("{n} abstained.", "{n} abstained.", abstained) if abstained else ""
    detail = joined(" ", [by_choice, missing or _("Once it is shown, the tally stands.")])
    both_ways(sheet, title, status(view.ring), detail, buttons)


@draw.register
def _counting(view: Counting, sheet: Sheet) -> None:
    ring, named = view.ring, view.shown[-1]
    counts = Counter(view.shown)
    draw_ring(sheet, ring, lit=[named], counts=counts, by_day=True)
    which = _("BALLOT {number} OF {total}", number=len(view.shown), total=view.ballots)
    so_far = _("THAT MAKES {n}", n=counts[named])
    cast = _("From {name}.", name=ring[view.voter].name) if view.voter else ""
    both_ways(sheet, ring[named].name, (which, so_far), cast, [Button(_("Skip"), Act.GO)])


@draw.register
def _tally(view: Tally, sheet: Sheet) -> None:
    counts = {count.seat.number: count.ballots for count in view.counts}
    draw_ring(sheet, view.ring, lit=view.lit, counts=counts, by_day=True)
    most = view.counts[0].ballots if view.counts else 0
    facts = _("THE TALLY"), _("MOST VOTES: {n}", n=most) if most else ""
    top = [joined(": ", [count.seat.name, str(count.ballots)]) for count in view.counts[:3]]
    more = ["…"] * (len(view.counts) > 3)
    buttons = [Button(_("All votes"), PartyAct.TALLIES)] if view.counts else []
    if view.can_undo:
        buttons = [
            Button(_("All votes"), PartyAct.TALLIES),
            Button(_("Undo"), Act.BACK),
        ]  # as it was on the ballot
    buttons.append(Button(view.next_step, Act.GO, True, 1.6))
    both_ways(sheet, view.outcome, facts, joined(", ", [*top, *more]), buttons)


@draw.register
def _tallies(view: Tallies, sheet: Sheet) -> None:
    which = _("Tally {number} of {total}", number=view.number, total=view.latest)
    title_bar(sheet, view.title, which)
    rows = [
        replace(
            count,
            ballots=0 if first else count.ballots,
            voters=count.voters[first : first + _VOTERS_A_ROW],
        )
        for count in view.counts
        for first in range(0, len(count.voters) or 1, _VOTERS_A_ROW)
    ]
    counts, more = paged(sheet, rows, _ROWS_A_PAGE)
    if counts:
        _count_rows(sheet, counts, most=view.counts[0].ballots)
    else:
        headline(sheet, _("No ballots"), 200)
    earlier = OnItem(view.number - 1) if view.number > 1 else None
    later = OnItem(view.number + 1) if view.number < view.latest else None
    buttons = [Button(_("Earlier"), earlier), Button(_("Later"), later), *more]
    footer(sheet, [*buttons, Button(_("Close"), Act.BACK, True)], lift=10)


def _count_rows(sheet: Sheet, counts: Sequence[VoteCount], most: int) -> None:
    """A row with no ballots only carries on the list of voters above it, and has no bar."""
    rows = Rect(20, 68, WIDTH - 40, 276).cells(1, _ROWS_A_PAGE, 4)
    for row, count in zip(rows, counts, strict=False):
        name, number, voters = row.columns([4.6, 1, 10])
        if not count.ballots:
            more = _(
                "Also for {name}: {voters}", name=count.seat.name, voters=", ".join(count.voters)
            )
            sheet.text(more, voters.inset(10, 4), 22, FROST, align=Align.LEFT)
            continue
        sheet.stamp(Pose((name.left + 16, name.centre[1])), symbols.emblem, 18, count.seat.emblem)
        sheet.text(count.seat.name, name.split(42)[1].line, 32, ICE, Typeface.DISPLAY, Align.LEFT)
        sheet.text(str(count.ballots), number, 36, ICE, Typeface.DISPLAY)
        sheet.block(voters.inset(0, 4).split(voters.width * count.ballots / most)[0], PANEL)
        sheet.text(", ".join(count.voters), voters.inset(10, 4), 22, ICE, align=Align.LEFT)
