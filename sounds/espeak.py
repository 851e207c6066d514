"""The speech worker: a process of its own, so that it can be killed when it hangs.

It reads `[text, path, voice]` as a line of JSON, writes the file, and answers with an empty line.
If the engine can't start, it answers with the reason instead. It ends when its input does.
"""

import json
import os
import signal
import sys
import threading
import time

VOICES = {"British": "gmw/en", "American": "gmw/en-US", "Higher": "gmw/en+f3"}
WORDS_A_MINUTE = 165
PITCH = 38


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
        if voice != self._voice:
            self._engine.proxy._driver.setProperty("voice", voice)
            self._voice = voice
        self._finished.clear()
        self._engine.save_to_file(text, path)
        self._engine.runAndWait()
        self._finished.wait(10)
        self._espeak.Synchronize()
        time.sleep(0.02)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the box, which then ends us
    # The driver prints as it goes, so the answers get the real standard output to themselves.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        engine = _Engine()
    except Exception as error:
        print(" ".join(str(error).split()) or repr(error), file=answers)
        return
    for request in sys.stdin:
        engine.render(*json.loads(request))
        print(file=answers)


if __name__ == "__main__":
    main()
