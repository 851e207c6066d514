"""The `flash-pod` command."""

from argparse import Namespace

from hardware.pod.flash import FlashError, flash
from kiosk.config import Config
from kiosk.errors import Fault


def run(args: Namespace, _: Config) -> None:
    try:
        print(f"The Pico on {flash(args.port)} is now a pod.")
    except FlashError as error:
        raise Fault(str(error)) from None
