"""The page's own labels, which the box sends it, so that the page holds no words."""

from collections.abc import Mapping

from kiosk.language.messages import Language, Message, _

WORDS: Mapping[str, str] = {
    "language": Message(lambda language: language.locale.replace("_", "-")),
    "title": _("The Thing"),
    # Joining
    "ask_code": _("Type the code that the box shows."),
    "next": _("Next"),
    "ask_name": _("Type your name."),
    "join": _("Join"),
    "pick_name": _("Touch your name."),
    "or_pick_name": _("Or touch it here."),
    "no_names": _("No seat is free. Ask the host."),
    # At a seat
    "is_taken": _("The box has your choice."),
    "you_chose": _("You chose:"),
    "more": _("More below"),
    "save_story": _("Save the picture"),
    "save_last_story": _("Save the last game's picture"),
    "save_earlier_story": _("Save an earlier game's picture"),
    "story": _("The story of this game, as a picture"),
    "take_back": _("Play here"),
    # Each notice, and the line under it
    "seated": _("You have a seat"),
    "seated_detail": _("Keep this page open."),
    "reconnecting": _("Reconnecting"),
    "reconnecting_detail": _("Stay on the same Wi-Fi as the box. This comes back by itself."),
    "closed": _("No game on phones"),
    "closed_detail": _("Keep this page. It comes back when the box next uses phones."),
    "replaced": _("Your seat has moved"),
    "replaced_detail": _("It is open in a newer tab."),
    "wrong_browser": _("Use another browser"),
    "wrong_browser_detail": _(
        "This one is too old, or can't keep your seat. Open this address in an up-to-date Safari,"
        " Chrome or Firefox:"
    ),
    # For a screen reader
    "choose_language": _("Language"),
    "time_left": _("Time left"),
    "captions": _("What the box has said"),
    "read_out": _("Read my secret aloud. Use earphones."),
}


def words_in(language: Language) -> dict[str, str]:
    return {key: language.words(text) for key, text in WORDS.items()}
