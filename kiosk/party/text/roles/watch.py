"""The Watch's words, card and recap."""

from collections.abc import Sequence

from kiosk.engine.emblems import outline
from kiosk.language.messages import _, _n
from kiosk.party.rules import State
from kiosk.party.rules.roles.watch import WATCH
from kiosk.party.text.roles.role_text import Deeds, Names, RoleText, Said
from kiosk.voice.phrases import Phrase

LESSON = Phrase(
    _(
        "One of you was dealt the Watch. From tonight, unless infected or out, they guard whoever"
        " they name: someone else, and never twice running."
    )
)
WATCH_HELD = Phrase(_("Last night, the Watch stopped an attack."))
SAVED = Phrase(
    _("The Watch stopped an attack on {whom}."),
    _("An attack failed. The Watch was guarding {whom}."),
    _("The Watch was at the right door, and saved {whom}."),
)
WATCH_SAVED = Phrase(_("The Watch, {who}, saved {whom}."))
WATCH_SAVED_MANY = Phrase(_("The Watch, {who}, stopped {n} attacks."))
WATCH_SAVED_NONE = Phrase(_("The Watch, {who}, stopped no attack."))

ONLY_SAVED, ALSO_SAVED = _("saved by the Watch"), _("taken, but the Watch saved {name}")


class WatchText(RoleText):
    role = WATCH
    title = _("The Watch")
    summary = _(
        "From night 2, the Watch keeps another player from infection, never the same twice running."
    )
    lesson = LESSON
    you_are = _("You are the Watch.")
    eyebrow = _("THE WATCH")
    recap_rank = 5
    in_a_replay = "the Watch guards"
    taught_on_night = 2
    most_words = 10
    task = _("Watch: touch whom you guard.")
    task_of_several = _("Touch {n} names. You guard the last.")
    picture = (  # a shield
        outline("0,-10 8,-7 8,1 5,6.5 0,10 -5,6.5 -8,1 -8,-7"),
        outline("0,-7 5.4,-5 5.4,0.4 3.2,4.6 0,6.8"),
    )

    def card(self, state: State, names: Names) -> list[str]:
        if state.day == 1 and not _is_infected(state):
            return [_("From night 2, you guard someone.")]
        return self.news(state, names)

    def news(self, state: State, names: Names) -> list[str]:
        if _is_infected(state):
            return [_("You guard nobody now.")]
        if state.ward:
            return [_("You guarded {name}.", name=names([state.ward]))]
        return [_("You guarded nobody.")]

    def at_dawn(self, state: State) -> Phrase | None:
        return WATCH_HELD if state.saved else None

    def deeds(self, holder: int, nights: Sequence[State], end: State, names: Names) -> Deeds:
        saved = [after.saved for after in nights if after.saved]
        if not saved:
            return Deeds(_("stopped no attack"), Said(WATCH_SAVED_NONE, [holder]))
        detail = _n("stopped {n} attack", "stopped {n} attacks", len(saved))
        said = Said(WATCH_SAVED if len(saved) == 1 else WATCH_SAVED_MANY, [holder], saved)
        return Deeds(detail, said, sorted(set(saved)))


def _is_infected(state: State) -> bool:
    return state.living_holder(WATCH) in state.infected
