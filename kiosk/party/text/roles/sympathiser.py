"""The Sympathiser's words, card and recap."""

from collections.abc import Sequence

from kiosk.engine.emblems import outline
from kiosk.language.messages import Plural, _
from kiosk.party.rules import State
from kiosk.party.rules.roles.sympathiser import SYMPATHISER
from kiosk.party.text.roles.role_text import Deeds, Mask, Names, RoleText, Said
from kiosk.voice.phrases import Phrase

LESSON = Phrase(
    _(
        "One of you is secretly the Sympathiser, who tests as innocent, knows the first infected,"
        " and wins with the infected."
    )
)
WAS_THE_SYMPATHISER = Phrase(_("{who} was the Sympathiser."))
FOOLED_THE_TEST = Phrase(
    _("Clean blood, but that was the Sympathiser."),
    _("The Sympathiser, who passed the test."),
    _("The Sympathiser. The wire saw nothing."),
)
UNMASKED = Phrase(
    _("The Sympathiser, with the infected all along, was {who}."),
    _("The infected had a friend. The Sympathiser was {who}."),
    _("And the traitor? The Sympathiser was {who}."),
)
TRULY_TURNED = Phrase(_("And truly one of them, from night {n}."))


class SympathiserText(RoleText):
    role = SYMPATHISER
    title = _("The Sympathiser")
    summary = _("The Sympathiser tests as innocent, but wins with the infected.")
    lesson = LESSON
    you_are = _("You are the Sympathiser.")
    most_words = 15
    picture = (  # a mask
        outline("-10,-4 -5,-5 0,-3 5,-5 10,-4 9,2 5,5 2,4 0,2 -2,4 -5,5 -9,2"),
        *(outline("-7.5,-1 -4,-2 -2,0.5 -5.5,1.5"), outline("7.5,-1 4,-2 2,0.5 5.5,1.5")),
    )
    eyebrow = _("THE SYMPATHISER")
    recap_rank = 1
    mask = Mask(
        WAS_THE_SYMPATHISER,
        FOOLED_THE_TEST,
        TRULY_TURNED,
        at_the_end=_("{name} was the Sympathiser."),
        in_a_list=_("{name}: the Sympathiser, with the infected"),
        left=_("left, and was the Sympathiser"),
        lot_fell=_("fell on {name}: the Sympathiser"),
        burnt=_("burnt, and was the Sympathiser"),
        tested=Plural("{n} vote, and the Sympathiser", "{n} votes, and the Sympathiser"),
    )

    def card(self, state: State, names: Names) -> list[str]:
        first = names(SYMPATHISER.friends(state))
        blood = [_("Your blood is clean.")] * _is_clean(state)
        return [*blood, _("It began with {name}.", name=first)]

    def news(self, state: State, names: Names) -> list[str]:
        return [_("Sympathiser: blood is clean.")] * _is_clean(state)

    def deeds(self, holder: int, nights: Sequence[State], end: State, names: Names) -> Deeds:
        return Deeds(_("on the infected's side"), Said(UNMASKED, [holder]))


def _is_clean(state: State) -> bool:
    return state.holders[SYMPATHISER] not in state.turned
