"""Piper's voice models: which are installed, and fetching or copying one in."""

import json
import re
import shutil
import tempfile
from importlib.util import find_spec
from pathlib import Path

from sounds.clip import RATE, SoundError

HUB = "rhasspy/piper-voices"
USUAL = {"en": "en_US-john-medium", "de": "de_DE-thorsten-medium", "es": "es_ES-davefx-medium"}
# What each one's model card says of the recordings that it learnt from.
KNOWN = {
    USUAL["en"]: "LibriVox recordings, in the public domain",
    "en_US-ljspeech-medium": "the LJ Speech recordings, in the public domain",
    "en_GB-cori-high": "LibriVox recordings, in the public domain",
    USUAL["de"]: "the Thorsten-Voice recordings, under CC0",
    USUAL["es"]: "davefx's recordings, under CC0",
}
GET_PIPER = "Run `./run voice install`, or `pip install '.[neural]'` in the clone"


def has_piper() -> bool:
    return find_spec("piper") is not None


def installed(folder: Path) -> dict[str, Path]:
    """Those that can be used, by name."""
    models = [m for m in sorted(folder.glob("*.onnx")) if _settings(m).exists()]
    return {model.stem: model for model in models} if models and has_piper() else {}


def language(model: Path) -> str:
    """Such as "de", by its name on the hub. One with a name of its own is taken for English."""
    named = re.match("([a-z]{2,3})_[A-Z]{2}-", model.name)
    return named[1] if named else "en"


def download(name: str, into: Path) -> Path:
    """With the hub's own progress bar. `into` is a scratch folder."""
    from huggingface_hub import hf_hub_download

    region, speaker, quality = name.split("-")
    place = f"{region.split('_')[0]}/{region}/{speaker}/{quality}/{name}.onnx"
    try:
        hf_hub_download(HUB, f"{place}.json", local_dir=into)
        return Path(hf_hub_download(HUB, place, local_dir=into))
    except Exception as error:  # the hub's, its HTTP client's, or the disk's
        cause = str(error).strip().splitlines()[0]
        raise SoundError(
            f"{name} can't be fetched from huggingface.co/{HUB}: {cause}\n"
            "Check the name and the network, or give a folder with its .onnx and .onnx.json files"
        ) from None


def check(model: Path) -> None:
    try:
        rate = json.loads(_settings(model).read_bytes())["audio"]["sample_rate"]
    except (OSError, ValueError, LookupError, TypeError):
        raise SoundError(f"{_settings(model)} is missing, or is not a Piper voice's") from None
    if rate != RATE:
        raise SoundError(
            f"{model.stem} speaks at {rate} Hz. Choose a medium or high one, at {RATE}"
        )


def copy_in(model: Path, folder: Path) -> None:
    """A voice counts as installed once both its files are there, so each arrives whole."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        for file in (model, _settings(model)):
            Path(shutil.copyfile(file, Path(scratch) / file.name)).replace(folder / file.name)


def _settings(model: Path) -> Path:
    return model.with_name(f"{model.name}.json")
