"""What a phone may send: one JSON object a message, told apart by its "type".

A phone calls `GET /line?key=KEY&language=es-MX,de`, with its public key in hex. The first event is
the box's key, and each after it a sealed message in base64. The phone posts its own, sealed, to
`/line/` and the box's key. It is spoken to in the first of those languages that the box has, or
else in the box's own. The box sends these types:

| type | with | when |
|---|---|---|
| words | `words`: the page's own labels, by key; `languages`: their names, by code | first |
| names | `names`, `is_open_to_any_name` | for a knock |
| welcome | `token` | for a join. The phone's views follow, as after a hello. |
| view | see frames.py | whenever the host says |
| caption | `text` | with each line that the box speaks; an empty one clears them |
| refused | `reason`, a `Refusal`; and `text`, for the guest | |
| replaced | | when the same token says hello on a newer line. This one then ends. |
| closed | | as the box closes its port |
"""

from typing import Annotated

import msgspec

from kiosk.engine.phone_views import Refusal, Refused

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


class Answer(_Message, frozen=True):
    """All that the guest has done about a question so far."""

    question: _Number
    picks: Annotated[tuple[_Number, ...], msgspec.Meta(max_length=60)] = ()
    is_cast: bool = False
    is_on: bool = False
    has_looked: bool = False


class Leave(_Message, frozen=True):
    pass


class Ping(_Message, frozen=True):
    """The page is awake, and has nothing else to say."""


Message = Knock | Join | Hello | Answer | Leave | Ping

_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read(data: bytes) -> Message:
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refused(Refusal.MALFORMED) from None
