"""Every Kivy import. Screens draw views and report touches, and decide nothing."""

import logging
import os

# Left alone, Kivy takes over argv, stderr and logging, and writes to the home folder.
os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
os.environ.update(KIVY_WINDOW="sdl2", KIVY_TEXT="sdl2", KIVY_IMAGE="sdl2")
logging.getLogger("kivy").addFilter(lambda record: record.levelno >= logging.ERROR)
os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # a press needs no focus
