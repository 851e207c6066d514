"""Knows which line is which phone, and passes messages between them and `Phones`."""

import hashlib
import secrets
from collections.abc import Callable
from typing import assert_never

import msgspec

from kiosk.engine.error_log import log_unexpected
from kiosk.engine.phone_views import Answer, Frame, Refusal, Refused
from kiosk.engine.phones import Desk, Phones
from kiosk.language.on_offer import Languages
from kiosk.phones.page.words import words_in
from kiosk.phones.server import frames, limits, messages, refusals
from kiosk.phones.server.allowance import Allowances
from kiosk.phones.server.line import Line
from kiosk.phones.server.messages import Hello, Join, Knock, Leave, Ping
from kiosk.phones.server.pictures import Pictures

TOKEN_BYTES = 24


def phone_of(token: str) -> str:
    """Returns the id that the rest of the box knows, from which the token can't be worked out."""
    return hashlib.sha256(token.encode()).hexdigest()


def _json(kind: str, **fields: object) -> bytes:
    return msgspec.json.encode({"type": kind, **fields})


class Switchboard:
    def __init__(self, phones: Phones, languages: Languages, now: Callable[[], float]) -> None:
        self.languages = languages
        self.pictures = Pictures(phones.story_named)
        self._phones = phones
        self._seated: dict[str, Line] = {}  # each phone's newest line
        self._wrong_codes = Allowances(limits.WRONG_CODES_PER_ADDRESS, now)

    def send(self, phone: str, frame: Frame) -> None:
        if line := self._seated.get(phone):
            try:
                line.send(frames.encode(frame, line.language))
            except Exception as error:
                log_unexpected("Serving a phone failed", error)

    def caption(self, text: str) -> None:
        for line in self._seated.values():
            try:
                line.send(_json("caption", text=line.language.words(text)))
            except Exception as error:
                log_unexpected("Serving a phone failed", error)

    def drop(self, phone: str) -> None:
        if line := self._seated.pop(phone, None):
            line.phone = None
            self._refuse(line, Refused(Refusal.UNKNOWN_TOKEN))

    def greet(self, line: Line) -> None:
        on_offer = {language.code: language.name for language in self.languages.every()}
        line.send(_json("words", words=words_in(line.language), languages=on_offer))

    def say_goodbye(self, line: Line) -> None:
        line.send(_json("closed"))
        line.hang_up()

    def forget(self, line: Line) -> None:
        if line.phone and self._seated.get(line.phone) is line:
            del self._seated[line.phone]
            self._phones.on_disconnect(line.phone)

    def hear(self, line: Line, data: bytes) -> None:
        if not line.rate.spend():
            self._refuse(line, Refused(Refusal.TOO_MANY))
            line.hang_up()
            return
        try:
            self._act(line, messages.read(data))
        except Refused as refused:
            self._refuse(line, refused)
            if line.wrong_guesses >= limits.WRONG_GUESSES_PER_LINE:
                line.hang_up()

    def _act(self, line: Line, message: messages.Message) -> None:
        match message:
            case Ping():
                pass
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
                if line.phone:
                    raise Refused(Refusal.NOT_OFFERED)
                line.wrong_guesses += 1  # unless it is right
                self._connect(line, phone_of(token))
            case messages.Answer(question, picks, is_cast, is_on, has_looked):
                answer = Answer(picks, is_cast, is_on, has_looked)
                self._phones.on_answer(line.phone or "", question, answer)
            case Leave():
                self._phones.on_leave(line.phone or "")
            case _:
                assert_never(message)

    def _knock(self, line: Line, code: str) -> Desk:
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
        except Refused as refused:
            if code and refused.reason is Refusal.WRONG_CODE:  # with none, it only asks what is on
                guesses.spend()
                line.wrong_guesses += 1
            raise

    def _connect(self, line: Line, phone: str) -> None:
        self._phones.check_seated(phone)
        older = self._seated.get(phone)
        if older and older is not line:
            older.send(_json("replaced"))
            older.hang_up()
        line.phone, line.wrong_guesses, self._seated[phone] = phone, 0, line
        self._phones.on_connect(phone)

    def _refuse(self, line: Line, refused: Refused) -> None:
        text = line.language.words(refused.words or refusals.sentence(refused.reason))
        line.send(_json("refused", reason=refused.reason, text=text))
