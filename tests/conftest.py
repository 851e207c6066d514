import os
import subprocess
from contextlib import closing

import pytest
from hypothesis import settings

from kiosk.cli import main
from kiosk.store import Store

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """No test reads or writes the real user's config, games or speech cache."""
    for kind in ("CONFIG", "DATA", "CACHE"):
        os.environ[f"XDG_{kind}_HOME"] = str(tmp_path_factory.mktemp(kind.lower()))
    os.environ.pop("GPIOZERO_PIN_FACTORY", None)


@pytest.fixture(scope="session")
def display():
    """A real X server, at 800x480."""
    ready, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "800x480x24", "-noreset"]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    os.close(writer)
    with open(ready) as pipe:  # noqa: PTH123
        number = pipe.readline().strip()
    assert number, "Xvfb didn't start"
    yield {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
    server.terminate()
    server.wait()


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def kiosk(capsys):
    """Runs `thing-kiosk ...` in this process."""

    def run(*args):
        try:
            status = main([str(arg) for arg in args])
        except SystemExit as stop:
            status = stop.code
        return subprocess.CompletedProcess(args, status, *capsys.readouterr())

    return run
