"""The voice that always works: espeak-ng, through pyttsx3. Run as a module, it is a worker."""

import ctypes
import ctypes.util
import threading
import time

from sounds.worker import NoSuchVoice, serve

VOICES = {"British": "gmw/en", "American": "gmw/en-US", "Higher": "gmw/en+f3"}
WORDS_A_MINUTE = 150
PITCH = 50

_UTF_8, _IPA = 1, 2


def voice_for(language: str) -> str:
    """The name that its voice would have, for a code such as "de" or "pt_BR"."""
    if language.startswith("es_") and language != "es_ES":
        return "es-419"  # one for all of Latin America
    return "cmn-Latn-pinyin" if language == "zh" else language.replace("_", "-")


def fix() -> str:
    """What to do about a worker that has failed."""
    if ctypes.util.find_library("espeak-ng"):
        return "Please report this, with the box's log"
    return "Install espeak-ng: sudo apt install libespeak-ng1"


class _Engine:
    """pyttsx3 2.99, driven so that it doesn't lose files.

    Left alone, `runAndWait` returns before the line is rendered, and cancels whatever espeak has
    queued, the rate included. So the cancelling is switched off, and each line is waited for.
    """

    def __init__(self) -> None:
        import pyttsx3
        from pyttsx3.drivers import _espeak

        self._espeak = _espeak
        self._finished = threading.Event()
        self._engine = pyttsx3.init("espeak")
        self._engine.proxy._driver.stop = lambda: None
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._voice = ""
        self._engine.setProperty("rate", WORDS_A_MINUTE)
        self._engine.setProperty("pitch", PITCH)

    def render(self, text: str, path: str, voice: str) -> None:
        self._use(voice)
        self._finished.clear()
        self._engine.save_to_file(text, path)
        self._engine.runAndWait()
        self._finished.wait()  # the box decides when it has hung
        self._espeak.Synchronize()
        time.sleep(0.02)

    def phonemes(self, text: str, voice: str) -> str:
        self._use(voice)
        self._espeak.Synchronize()
        translate = self._espeak.dll.espeak_TextToPhonemes
        translate.restype = ctypes.c_char_p
        words = ctypes.pointer(ctypes.c_char_p(text.encode()))
        clauses = []
        while words.contents.value:  # each call moves it on by a clause
            clauses.append(bytes(translate(words, _UTF_8, _IPA)).decode())
        return " ".join(clauses)

    def _use(self, voice: str) -> None:
        if voice != self._voice:
            self._voice = ""  # a failure may leave it with neither
            try:
                self._engine.proxy._driver.setProperty("voice", voice)
            except ValueError:
                raise NoSuchVoice from None
            self._voice = voice


if __name__ == "__main__":
    serve(_Engine)
