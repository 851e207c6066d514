"""For a first game: the rules in seven pages, and then a sentence on each thing as it arises."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from kiosk.coop import labels
from kiosk.coop.pieces import Area, Face
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules.rooms import WAYS_OUT
from kiosk.coop.rules.round.full_game import can_test
from kiosk.coop.rules.state import State, Step
from kiosk.coop.text import lines
from kiosk.coop.views import Die, Lesson, Track
from kiosk.engine.table import Table
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Phrase

TO_SEE_THE_PICTURE = 0.8  # seconds

_WIND = 0.35
_TIP_TRIGGERS: Mapping[Phrase, Callable[[State], bool]] = {
    lines.FIRST_PLACEMENT: lambda state: state.step is Step.PLACE,
    lines.FIRST_BAD_DIE: lambda state: (
        state.step in (Step.ASSIGN, Step.RESOLVE) and any(face.is_bad for face in state.hand.faces)
    ),
    lines.FIRST_EXPOSURE: lambda state: state.exposed,
    lines.FIRST_DOGS: lambda state: state.step is Step.PLACE and bool(state.dog_rooms),
    lines.FIRST_CLUE: lambda state: state.step is Step.PLACE and bool(state.clues),
    lines.FIRST_TESTS: lambda state: state.step in (Step.LEISURE, Step.TESTS) and can_test(state),
}


async def story(table: Table, start: Track) -> None:
    """Shows and reads out the seven pages. A touch skips the rest."""
    spread = tuple((who, min(space + who // 2, start.threat - 1)) for who, space in start.cubes)
    ways = (GUIDES[one.room].look._replace(name=labels.WAYS[way]) for way, one in WAYS_OUT.items())
    pictures = (
        Lesson("", None, (), (), start.figures),
        Lesson("", None, tuple(Die(face, True) for face in (Face.USE, Face.REPAIR, Face.USE)), ()),
        Lesson("", None, (Die(Face.SABOTAGE), Die(Face.THREAT)), ()),
        Lesson("", replace(start, cubes=spread), (), ()),
        Lesson("", None, (), tuple(guide.look for guide in GUIDES.values() if guide.is_vital)),
        Lesson("", None, (), (), areas=tuple(Area)),
        Lesson("", None, (), tuple(ways)),
    )
    pages = zip(pictures, lines.STORY.items(), strict=True)
    with table.sound.ambience(Effect.WIND, _WIND):
        for page, (picture, (headline, phrase)) in enumerate(pages, 1):
            view = replace(picture, headline=headline, page=page, pages=len(pictures))
            if await table.ask_briefly(view, phrase.line(), linger=TO_SEE_THE_PICTURE):
                return


def tips(states: Sequence[State], untold: int) -> list[Line]:
    """Returns a tip on whatever has first come up in the last `untold` moves, and still holds."""
    return [
        phrase.line()
        for phrase, arises in _TIP_TRIGGERS.items()
        if untold and arises(states[-1]) and not any(map(arises, states[:-untold]))
    ]
