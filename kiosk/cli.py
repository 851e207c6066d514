"""The `thing-kiosk` command: runs what was asked for, and turns errors into an exit status."""

import gc
import logging
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from kiosk import arguments, config
from kiosk.config import Config
from kiosk.errors import BadInput, KioskError
from kiosk.folders import usual_config

_NEED_NO_CONFIG = ("replay", "export")


def main(argv: Sequence[str] | None = None) -> int:
    args = arguments.read(sys.argv[1:] if argv is None else argv)
    if args.command == "box":
        gc.disable()  # until it has loaded: nothing that it imports is garbage
    logging.basicConfig(format="thing-kiosk: %(message)s")
    for stream in (sys.stdout, sys.stderr):
        # Records are UTF-8 wherever they are printed.
        getattr(stream, "reconfigure", dict)(encoding="utf-8", errors="backslashreplace")
    try:
        command = import_module(f"kiosk.commands.{args.command.replace('-', '_')}")
        status: int | None = command.run(args, _read_config(args))
        sys.stdout.flush()
    except KioskError as error:
        print(f"thing-kiosk: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:  # such as a folder that belongs to another user
        print(f"thing-kiosk: {error}", file=sys.stderr)
        return 1
    finally:
        gc.enable()
    return status or 0


def _read_config(args: Namespace) -> Config:
    if not args.config and (args.command in _NEED_NO_CONFIG or not usual_config().exists()):
        return Config()
    try:
        return config.read(args.config or usual_config())
    except BadInput as error:
        if args.command != "box":
            raise
        return Config(error=str(error))  # the box starts anyway, and shows it
