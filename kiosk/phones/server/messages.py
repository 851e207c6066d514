"""What a phone may send: one JSON object a WebSocket message, told apart by its "type".

A socket at `/ws?language=es-MX,de` is spoken to in the first of those that the box has, or else in
its own. The box sends these types:

| type | with | when |
|---|---|---|
| words | `words`: the page's own labels, by key; `languages`: their names, by code | first |
| names | `names`, `is_open_to_any_name` | for a knock |
| welcome | `token` | for a join. The phone's views follow, as after a hello. |
| view | see frames.py | whenever the host says |
| caption | `text` | with each line that the box speaks; an empty one clears them |
| pong | | for a ping |
| refused | `reason`, a `Refusal`; and `text`, for the guest | |
| replaced | | when the same token says hello on a newer socket. This one is then closed. |
"""

from typing import Annotated

import msgspec

from kiosk.engine.phone_views import Refusal, Refused

MAX_BYTES = 1024

_Text = Annotated[str, msgspec.Meta(max_length=128)]
_Number = Annotated[int, msgspec.Meta(ge=0, le=1_000_000_000)]


class _Message(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True, frozen=True):
    pass


class Knock(_Message, frozen=True):
    code: _Text


class Join(_Message, frozen=True):
    code: _Text
    name: _Text


class Hello(_Message, frozen=True):
    token: _Text


class Picks(_Message, frozen=True):
    token: _Text
    question: _Number
    seats: Annotated[tuple[_Number, ...], msgspec.Meta(max_length=60)]


class Switch(_Message, frozen=True):
    token: _Text
    question: _Number
    is_on: bool


class Look(_Message, frozen=True):
    """The first time that a thumb uncovers the card, for a question."""

    token: _Text
    question: _Number


class Ping(_Message, frozen=True):
    pass


Message = Knock | Join | Hello | Picks | Switch | Look | Ping

_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read(data: str | bytes) -> Message:
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refused(Refusal.MALFORMED) from None
