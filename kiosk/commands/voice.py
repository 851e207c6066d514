"""The `voice` command: lists the voices, installs a neural one, or renders the lines ahead."""

import asyncio
import os
import re
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from kiosk.app.folders import Folders
from kiosk.app.spoken_parts import every_part
from kiosk.app.store_checks import CHECKS
from kiosk.commands.speech import Speech, add_language
from kiosk.config import Config
from kiosk.engine.settings import keep
from kiosk.errors import BadInput, Fault, unknown
from kiosk.games import games
from kiosk.language.messages import ENGLISH, Language
from kiosk.language.on_offer import Languages
from kiosk.menus import settings
from kiosk.storage import recovery
from kiosk.storage.store import Store
from sounds import models
from sounds.clip import SoundError
from sounds.voice import base, kinds, piper

_HUB_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w+-(x_low|low|medium|high)")


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action")
    install = actions.add_parser("install", help="fetch a Piper voice, and use it")
    install.add_argument("source", nargs="?", metavar="NAME|FOLDER", help="a name on the hub")
    install.add_argument("--quick", action="store_true", help="leave the rendering to the box")
    install.add_argument("--keep-choice", action="store_true", help="of a voice, made in Settings")
    add_language(install)
    add_language(
        actions.add_parser("render", help="render the lines now, so that no game waits for one")
    )


def run(args: Namespace, config: Config) -> None:
    folders = Folders.of(args.data_dir, config.own_lines)
    try:
        if args.action == "install":
            _install(args, folders)
        elif args.action == "render":
            speech = Speech.of(folders, args.language)
            asyncio.run(_render(folders.speech, speech, _parts(speech)))
        else:
            _list(folders)
    except SoundError as error:
        raise Fault(str(error)) from None


def _list(folders: Folders) -> None:
    chosen = Speech.of(folders)
    for name, kind in kinds(folders.voices, chosen.language.code).items():
        about = f"Piper. {_provenance(name)}" if kind.is_neural else "espeak-ng"
        print(f"{'*' if kind == chosen.kind else ' '} {name:24}{about}")
    print(f"\nFor a neural voice: ./run voice install [{' | '.join(models.KNOWN)} | FOLDER]")


def _install(args: Namespace, folders: Folders) -> None:
    source = args.source or _usual_model(Speech.of(folders, args.language).language)
    is_on_hub = _HUB_NAME.fullmatch(source) and not os.path.isdir(source)  # noqa: PTH112 (never raises)
    found = None if is_on_hub else _find(Path(source))
    language = _language_for(found or Path(source), args.language, folders)
    if not models.has_piper():
        raise Fault(f"Piper is not installed. {models.GET_PIPER}")
    folders.data.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folders.data) as scratch:
        model = found or models.download(source, Path(scratch))
        try:
            models.check(model)
            asyncio.run(_render(Path(scratch), Speech(language, piper(model)), ["Night falls."]))
        except SoundError as error:
            raise BadInput(f"{source} can't be used: {error}") from None
        models.copy_in(model, folders.voices)
    if not args.keep_choice:
        recovery.examine(folders.data)  # opening a damaged store could make it worse
        with closing(Store(folders.data, CHECKS)) as store:
            keep(store, *settings.where_the_voice_is_kept(language), model.stem)
    name, speech = model.stem, Speech.of(folders, language.code)
    speaking = "" if language.code == ENGLISH.code else f" in {language.name}"
    if speech.kind.is_neural and Path(speech.kind.voice).stem == name:
        print(f"{name} is now the box's voice{speaking}. It needs no network.")
        print("It takes over games from espeak-ng once all its lines are rendered.")
    else:
        print(f"{name} can now be chosen{speaking} under Settings.")
    print(f"Piper is under the GPL-3.0-or-later. {_provenance(name)}", flush=True)
    if not args.quick:
        print("Rendering its lines. If you stop this, the box will do the rest between games.")
        asyncio.run(_render(folders.speech, speech, _parts(speech)))


def _usual_model(language: Language) -> str:
    if base(language.code) not in models.USUAL:
        raise BadInput(
            f"no voice is known for {language.name}. Name one from huggingface.co/{models.HUB}"
        )
    return models.USUAL[base(language.code)]


def _language_for(model: Path, asked_for: str | None, folders: Folders) -> Language:
    """The one that is asked for, or else the model's own if the box has it, or else English."""
    own = models.language(model)
    language = Languages(folders.lines).start_in(asked_for, own)
    if base(language.code) not in (own, ENGLISH.code):
        like = f"{base(language.code)}_XX-name-medium"
        raise BadInput(f"{model.stem} is no voice for {language.name}: those are named like {like}")
    return language


def _find(place: Path) -> Path:
    if not place.exists():
        raise BadInput(f"no such file or folder, and {unknown('voice', str(place), models.KNOWN)}")
    found = sorted(place.glob("*.onnx")) if place.is_dir() else [place]
    if len(found) != 1 or found[0].suffix != ".onnx":
        raise BadInput(f"{place} must be one .onnx file, or a folder with just one")
    return found[0]


def _provenance(name: str) -> str:
    if name in models.KNOWN:
        return f"This voice learnt from {models.KNOWN[name]}."
    return "This voice's own licence is in its MODEL_CARD."


def _parts(speech: Speech) -> list[str]:
    return every_part(games(), language=speech.language)


async def _render(cache: Path, speech: Speech, parts: Sequence[str]) -> None:
    voice = speech.voice(cache)
    try:
        for part in tqdm(parts, unit=" lines", disable=None, leave=False):
            await voice.render_ahead(part)
    finally:
        await voice.close()
