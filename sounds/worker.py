"""What every speech engine's process does. It is a process so that it can be killed when it hangs.

It reads `[text, path, voice]` as a line of JSON, writes the file, and answers with an empty line:
a path that ends in `.txt` gets the phonemes, and any other the sound. If the engine fails, it
answers with the reason instead, leaves the rest on standard error, and ends. If it only lacks the
voice, it answers `NO_SUCH_VOICE`, and goes on. It ends when its input does.
"""

import json
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

NO_SUCH_VOICE = "no such voice"


class NoSuchVoice(Exception):
    """The engine works, but lacks the voice that it was asked for."""


class Engine(Protocol):
    def render(self, text: str, path: str, voice: str) -> None: ...

    def phonemes(self, text: str, voice: str) -> str: ...


def serve(start: Callable[[], Engine]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the box, which then ends us
    with suppress(OSError):
        os.nice(10)  # the screen and the sound come first
    # Engines print as they go, so the answers get the real standard output to themselves.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        engine = start()
        for request in sys.stdin:
            text, path, voice = json.loads(request)
            print(_answer(engine, text, path, voice), file=answers)
    except Exception as error:
        traceback.print_exc()
        print(" ".join(str(error).split())[:200] or repr(error), file=answers)


def _answer(engine: Engine, text: str, path: str, voice: str) -> str:
    try:
        if path.endswith(".txt"):
            Path(path).write_text(engine.phonemes(text, voice), "utf-8")
        else:
            engine.render(text, path, voice)
    except NoSuchVoice:
        return NO_SUCH_VOICE
    return ""
