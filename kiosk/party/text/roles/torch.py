"""The Torch's words, card and recap."""

from collections.abc import Sequence

from kiosk.engine.emblems import outline
from kiosk.engine.views import Topic
from kiosk.language.messages import _, _in
from kiosk.party.rules import State
from kiosk.party.rules.roles.torch import TORCH
from kiosk.party.text.roles.role_text import Deeds, Names, RoleText, Said
from kiosk.voice.phrases import Phrase

LESSON = Phrase(
    _(
        "{who}, you hold the torch. Once in the game, during the talk, you may burn anyone,"
        " whatever their side."
    )
)
IS_HANDED_TO = Phrase(_("{who}, you hold the torch."))
WHO_BURNS = Phrase(_("{who}, you have one use of the torch. Who burns?"))
BURNT_INNOCENT = Phrase(_("{who}, you burn like anyone else. You were innocent, and you are out."))
BURNT_INFECTED = Phrase(_("{who}, it shrieks as it burns. You were infected, and you are out."))
BURNT = Phrase(_("{who} turned the Torch on {whom}."))
TORCH_BURNT = Phrase(_("{who} held the Torch, and burnt {whom}."))
TORCH_UNLIT = Phrase(_("{who} held the Torch, and never lit it."))
BURNT_THE_LAST = Phrase(
    _("It ended in flames, with {whom}."),
    _("The Torch had the last word, and the word was {whom}."),
    _("It was over when the Torch found {whom}."),
)
HELP = Topic(
    _("The torch"),
    _(
        "Its holder can use it once in the game. Whoever it burns is out, and their side is shown."
        " It is no test: the vote still follows, and a last chance stays."
    ),
)
KEY = _in("party game", "Torch")
HOLDS_IT = _("{name} has the torch.")
CHOOSES = _("{name} chooses. The torch works only once.")
RECAP_EYEBROW = _("DAY {day}: THE TORCH")


class TorchText(RoleText):
    role = TORCH
    title = _("The Torch")
    summary = _("Once, in the talk, the Torch can burn anyone out of the game.")
    lesson = LESSON
    you_are = _("You hold the torch.")
    is_handed_to = IS_HANDED_TO
    is_spent = _("Your torch is spent.")
    picture = (  # a flame
        outline("1,-10 2,-5 6,-1 7,4 4.5,8.5 0,10 -4.5,8.5 -7,4 -6,-1 -4,-4 -3,-1 -2,-6"),
        outline("0,1 3,5 2,7.3 0,8 -2,7.3 -3,5"),
    )
    eyebrow = _("THE TORCH")
    recap_rank = 6
    in_a_replay = "The Torch burns"

    def deeds(self, holder: int, nights: Sequence[State], end: State, names: Names) -> Deeds:
        if not (burnt := end.burnt):
            return Deeds(_("never lit it"), Said(TORCH_UNLIT, [holder]))
        detail = _("burnt {name}", name=names([burnt]))
        return Deeds(detail, Said(TORCH_BURNT, [holder], [burnt]), [burnt], exposed=burnt)
