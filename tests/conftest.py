import gc
import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from kiosk.app.store_checks import CHECKS
from kiosk.cli import main
from kiosk.storage.store import Store
from tests.alsa import Cards
from tests.xvfb import xvfb

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

WITH_A_WINDOW_A_BROWSER_OR_SOUND = (
    *("app", "letters", "screens", "sounds", "voice"),
    *("phones/test_page.py", "phones/test_whole_game.py"),
)


def pytest_addoption(parser):
    leaves_out = "leave out the slow tests, and those that need a window, a browser or sound"
    parser.addoption("--quick", action="store_true", help=leaves_out)


def pytest_configure(config):
    if config.option.quick:
        config.option.markexpr = "not slow"
        heavy = (Path(__file__).parent / name for name in WITH_A_WINDOW_A_BROWSER_OR_SOUND)
        config.option.ignore = [*(config.option.ignore or ()), *map(str, heavy)]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """The whole games go first. At the end, one would keep a core waiting for minutes."""
    items.sort(key=lambda item: item.path.name != "test_games.py")


def pytest_collection_finish():
    """Bots make millions of objects, and the collector would keep looking through all else."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """No test reads or writes the real user's config, games or speech cache."""
    for kind in ("CONFIG", "DATA", "CACHE"):
        os.environ[f"XDG_{kind}_HOME"] = str(tmp_path_factory.mktemp(kind.lower()))
    for name in "GPIOZERO_PIN_FACTORY", "NOTIFY_SOCKET":
        os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def rough_odds(monkeypatch):
    """Most tests only pass through the screens that show odds, and needn't wait for the bots."""
    monkeypatch.setattr("kiosk.engine.odds.GAMES", 25)


@pytest.fixture(scope="session")
def display():
    with xvfb() as environment:
        yield environment


@pytest.fixture
def cards(tmp_path_factory, monkeypatch):
    with closing(Cards(tmp_path_factory.mktemp("alsa"))) as cards:
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(cards.config))
        monkeypatch.setenv("PULSE_SERVER", "unix:/nowhere")  # not the desktop that we may be on
        monkeypatch.setattr("sounds.devices.CARDS", cards.kernels_list)
        yield cards


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, CHECKS)) as store:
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


@pytest.fixture(scope="session")
def window():
    """Kivy's one window in this process. It is off screen, so it needs no server to outlive it."""
    from kiosk.app.loading import import_games
    from kiosk.games import games
    from kiosk.screens.backend.window import Window

    import_games(games())

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "SDL_VIDEODRIVER", "offscreen")
        return Window((800, 480), fullscreen=False, must_be_seen=False)
