"""Finds the command that was asked for, runs it, and turns its errors into an exit status."""

import logging
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from kiosk import config
from kiosk.app.folders import usual_config
from kiosk.commands import arguments
from kiosk.config import Config
from kiosk.errors import BadInput, KioskError
from kiosk.phones.network.reach import PhonesConfig

_NEED_NO_CONFIG = ("replay", "export")


def load(argv: Sequence[str] | None) -> Callable[[], int]:
    """The command, imported and ready to run."""
    _prepare_streams()
    args = arguments.parser().parse_args(argv)
    args.command = args.command or "box"
    logging.basicConfig(format="thing-kiosk: %(message)s")
    return partial(_run, arguments.module_of(args.command).run, args)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed, as by `<&-`. The next file would get its number.
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        # Records are UTF-8 wherever they are printed.
        getattr(stream, "reconfigure", dict)(encoding="utf-8", errors="backslashreplace")


def _run(command: Callable[[Namespace, Config], int | None], args: Namespace) -> int:
    try:
        status = command(args, _read_config(args))
        sys.stdout.flush()
    except KioskError as error:
        print(f"thing-kiosk: {error}", file=sys.stderr)
        return error.exit_status
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:  # such as a folder that belongs to another user
        print(f"thing-kiosk: {error}", file=sys.stderr)
        return 1
    return status or 0


def _read_config(args: Namespace) -> Config:
    if not args.config and (args.command in _NEED_NO_CONFIG or not usual_config().exists()):
        return Config()
    try:
        return config.read(args.config or usual_config())
    except BadInput as error:
        if args.command != "box":
            raise
        # The box starts anyway, and shows it. The file may have been meant to forbid phones.
        return Config(error=str(error), phones=PhonesConfig(allowed=False))
