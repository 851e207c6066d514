"""Writes a frame as the JSON that a phone is sent. Its length gives no secret away."""

import msgspec

from kiosk.engine.phone_views import Frame
from kiosk.language.messages import Language

# The room for all that is private, in bytes. It holds a role, the first infected and a night's
# victims, in any script; or every ally's picks.
_PRIVATE_ROOM = 2816
_ROOM_PER_CHOICE = 24


class _Choice(msgspec.Struct, gc=False):
    seat: int
    name: str


def encode(frame: Frame, language: Language) -> bytes:
    view = frame.view
    public = {
        "type": "view",
        "question": frame.question,
        "seconds_left": None if frame.seconds_left is None else round(frame.seconds_left, 1),
        "seat": frame.seat,
        "name": view.name,
        "title": view.title,
        "detail": view.detail,
        "is_dark": view.is_dark,
        "choices": [_Choice(seat, name) for seat, name in view.choices],
        "picks": view.picks,
        "cast": view.cast,
        "abstain": view.abstain,
        "switch": view.switch,
        "cover": view.cover,
        "listings": [listing._asdict() for listing in view.listings],
    }
    private = {
        "task": view.private.task,
        "marked": view.private.marked,
        "votes": view.private.votes,
        "card": view.private.card,
        "answer": frame.answer,
    }
    # msgspec hands each `Message` to the hook, as it does any subclass of `str`.
    write = msgspec.json.Encoder(enc_hook=language.words).encode
    room = _PRIVATE_ROOM + _ROOM_PER_CHOICE * len(view.choices)
    return b"%b,%b" % (write(public)[:-1], write(private)[1:].ljust(room))
