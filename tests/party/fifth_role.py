"""A whole role in one file: from night 2, the Tracker learns the side of whoever they name."""

from kiosk.engine.emblems import SHAPES
from kiosk.language.messages import _
from kiosk.party.rules import Role
from kiosk.party.text.roles.role_text import Deeds, RoleText, Said
from kiosk.voice.phrases import Phrase

LESSON = Phrase(
    _("One of you is secretly the Tracker, and from tonight follows whoever they name.")
)
FOLLOWED = Phrase(_("The Tracker, {who}, followed someone on {n} nights."))


class Tracker(Role):
    names_from_night = 2

    def finding(self, state):
        followed = state.named.get(self)
        return (followed, state.side(followed)) if followed else None


class TrackerText(RoleText):
    role = Tracker("tracker")
    title = _("The Tracker")
    summary = _("From night 2, the Tracker learns one player's side.")
    lesson = LESSON
    you_are = _("You are the Tracker.")
    picture = SHAPES["paw"]
    task = _("Tracker: touch whom you follow.")
    eyebrow = _("THE TRACKER")
    recap_rank = 6
    in_a_replay = "the Tracker follows"
    taught_on_night = 2

    def news(self, state, names):
        if not (finding := self.role.finding(state)):
            return []
        return [_("{name} is {side}.", name=names([finding[0]]), side=finding[1].value)]

    def deeds(self, holder, nights, end, names):
        followed = [after.named[self.role] for after in nights if self.role in after.named]
        return Deeds(_("kept their eyes open"), Said(FOLLOWED, [holder], followed), followed)
