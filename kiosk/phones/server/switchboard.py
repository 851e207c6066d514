"""Knows which socket is which phone, and passes messages between them and `Phones`."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable
from functools import partial
from typing import assert_never

import msgspec

from kiosk.engine.phone_views import Frame, Refusal, Refused
from kiosk.engine.phones import Desk, Phones
from kiosk.language.on_offer import Languages
from kiosk.phones.page.words import words_in
from kiosk.phones.server import bugs, frames, limits, messages, refusals
from kiosk.phones.server.allowance import Allowances
from kiosk.phones.server.messages import Hello, Join, Knock, Look, Picks, Ping, Switch
from kiosk.phones.server.websocket import PhoneSocket

TOKEN_BYTES = 24


def phone_of(token: str) -> str:
    """Returns the id that the rest of the box knows, from which the token can't be worked out."""
    return hashlib.sha256(token.encode()).hexdigest()


def _json(kind: str, **fields: object) -> bytes:
    return msgspec.json.encode({"type": kind, **fields})


class Switchboard:
    def __init__(self, phones: Phones, languages: Languages, now: Callable[[], float]) -> None:
        self.languages = languages
        self._phones = phones
        self._seated: dict[str, PhoneSocket] = {}  # each phone's newest socket
        self._wrong_codes = Allowances(limits.WRONG_CODES_PER_ADDRESS, now)

    def send(self, phone: str, frame: Frame) -> None:
        if line := self._seated.get(phone):
            try:
                line.send(frames.encode(frame, line.language))
            except Exception as error:
                bugs.report(error)

    def caption(self, text: str) -> None:
        for line in self._seated.values():
            try:
                line.send(_json("caption", text=line.language.words(text)))
            except Exception as error:
                bugs.report(error)

    def drop(self, phone: str) -> None:
        if line := self._seated.pop(phone, None):
            self._refuse(line, Refused(Refusal.UNKNOWN_TOKEN))
            line.hang_up()

    async def serve(self, line: PhoneSocket) -> None:
        """Serves one phone, until either side hangs up."""
        on_offer = {language.code: language.name for language in self.languages.every()}
        line.send(_json("words", words=words_in(line.language), languages=on_offer))
        loop = asyncio.get_running_loop()
        timer = loop.call_later(limits.UNSEATED_SECONDS, self._end_if_unseated, line)
        try:
            await line.listen(partial(self.hear, line))
        except Refused as flood:
            self._refuse(line, flood)
        finally:
            timer.cancel()
            if line.phone and self._seated.get(line.phone) is line:
                del self._seated[line.phone]
                self._phones.on_disconnect(line.phone)

    def hear(self, line: PhoneSocket, data: str | bytes) -> None:
        try:
            if isinstance(data, bytes):
                raise Refused(Refusal.MALFORMED)
            self._act(line, messages.read(data))
        except Refused as refused:
            self._refuse(line, refused)
            line.wrong_guesses += refused.reason in (Refusal.WRONG_CODE, Refusal.UNKNOWN_TOKEN)
            if line.wrong_guesses >= limits.WRONG_GUESSES_PER_SOCKET:
                line.hang_up()

    def _act(self, line: PhoneSocket, message: messages.Message) -> None:
        match message:
            case Ping():
                line.send(_json("pong"))
            case Knock(code):
                desk = self._knock(line, code)
                names = list(desk.names())
                line.send(_json("names", names=names, is_open_to_any_name=desk.is_open_to_any_name))
            case Join(code, name):
                self._knock(line, code)
                token = secrets.token_urlsafe(TOKEN_BYTES)
                self._phones.on_join(code, name, phone_of(token))
                line.send(_json("welcome", token=token))
                self._connect(line, phone_of(token))
            case Hello(token):
                self._connect(line, self._owner(line, token) if line.phone else phone_of(token))
            case Picks(token, question, seats):
                self._phones.on_picks(self._owner(line, token), question, seats)
            case Switch(token, question, is_on):
                self._phones.on_switch(self._owner(line, token), question, is_on=is_on)
            case Look(token, question):
                self._phones.on_look(self._owner(line, token), question)
            case _:
                assert_never(message)

    def _knock(self, line: PhoneSocket, code: str) -> Desk:
        """Checks the code that a phone gives.

        An address that has used up its guesses isn't told whether this one is right.
        """
        if line.phone:
            raise Refused(Refusal.NOT_OFFERED)
        guesses = self._wrong_codes.of(line.address)
        if guesses.left < 1:
            raise Refused(Refusal.TOO_MANY)
        try:
            return self._phones.on_knock(code)
        except Refused:
            guesses.spend()
            raise

    def _connect(self, line: PhoneSocket, phone: str) -> None:
        self._phones.check_seated(phone)
        older = self._seated.get(phone)
        if older and older is not line:
            older.send(_json("replaced"))
            older.hang_up()
        line.phone, self._seated[phone] = phone, line
        self._phones.on_connect(phone)

    def _owner(self, line: PhoneSocket, token: str) -> str:
        if phone_of(token) != line.phone:
            raise Refused(Refusal.UNKNOWN_TOKEN)
        return line.phone

    def _refuse(self, line: PhoneSocket, refused: Refused) -> None:
        text = line.language.words(refused.words or refusals.sentence(refused.reason))
        line.send(_json("refused", reason=refused.reason, text=text))

    def _end_if_unseated(self, line: PhoneSocket) -> None:
        if not line.phone:
            line.hang_up()
