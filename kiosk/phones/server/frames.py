"""Writes a frame as the JSON that a phone is sent. Its length gives no secret away."""

import msgspec

from kiosk.engine.phone_views import Frame
from kiosk.language.messages import Language
from kiosk.phones.page import signs

# The room for all that is private, in bytes: a card's words in any script, with its picture; and
# each name three times, as an ally, as an ally's pick, and in the news.
_ROOM_FOR_WORDS = 1536
_TIMES_A_NAME = 3
_BESIDE_A_NAME = 8


class _Choice(msgspec.Struct, gc=False):
    seat: int
    name: str
    emblem: int


def encode(frame: Frame, language: Language) -> bytes:
    view = frame.view
    public = {
        "type": "view",
        "question": frame.question,
        "seconds_left": None if frame.seconds_left is None else round(frame.seconds_left, 1),
        "emblem": frame.emblem_of(frame.seat),
        "name": view.name,
        "title": view.title,
        "detail": view.detail,
        "is_dark": view.is_dark,
        "choices": [_Choice(seat, name, frame.emblem_of(seat)) for seat, name in view.choices],
        "picks": view.picks,
        "cast": view.cast,
        "abstain": view.abstain,
        "switch": view.switch,
        "leave": view.leave,
        "cover": view.cover,
        "story": frame.picture,
        "listings": [listing._asdict() for listing in view.listings],
    }
    card = view.card and vars(view.card) | {"picture": signs.path(view.card.picture)}
    private = {"card": card, "answer": frame.answer}
    # msgspec hands each `Message` to the hook, as it does any subclass of `str`.
    write = msgspec.json.Encoder(enc_hook=language.words).encode
    for_names = len("".join(view.seated).encode()) + _BESIDE_A_NAME * len(view.seated)
    room = _ROOM_FOR_WORDS + _TIMES_A_NAME * for_names
    return b"%b,%b" % (write(public)[:-1], write(private)[1:].ljust(room))
