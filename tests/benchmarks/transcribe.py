"""Has Whisper listen to what `listen.py` recorded: `python transcribe.py DIR [LANGUAGE [wind]]`.

It runs by itself, in an environment with torch, transformers, scipy, jiwer and num2words. Each
distinct line is cut from the mix, and heard once with no context. It prints those that were
misheard.
"""

import json
import re
import sys
from functools import partial
from pathlib import Path

import jiwer
from num2words import num2words
from scipy.io import wavfile
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

MODEL = "openai/whisper-small"
RATE = 16_000
MARGIN = 0.15  # seconds


def lines(folder):
    seen = set()
    for listing in sorted(folder.glob("*.json")):
        rate, samples = wavfile.read(listing.with_suffix(".wav"))
        for line in json.loads(listing.read_text()):
            if (line["text"], line["is_windy"]) not in seen:
                seen.add((line["text"], line["is_windy"]))
                first, last = (
                    round(t * rate) for t in (line["start"] - MARGIN, line["end"] + MARGIN)
                )
                group = "over the wind" if line["is_windy"] else "by day"
                sound = resample_poly(samples[first:last] / 32768, RATE, rate)
                yield "co-op" if listing.stem == "coop" else group, line["text"], sound


def plain_words(language, text):
    """Whisper's own normaliser, which spells numbers alike, is for English alone."""
    spelt = re.sub(r"\d+", lambda number: num2words(int(number[0]), lang=language), text)
    return " ".join(re.findall(r"\w+", spelt.casefold()))


def main(folder, language="en", only=""):
    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL)
    groups, plain = {}, processor.tokenizer.normalize
    if language != "en":
        plain = partial(plain_words, language)
    notes = folder / "heard.txt"  # so that after a rewording, only the new lines are listened to
    earlier = json.loads(notes.read_text()) if notes.exists() else {}
    for group, text, sound in (line for line in lines(folder) if only in line[0]):
        if (key := f"{group}: {text}") not in earlier:
            features = processor(sound, sampling_rate=RATE, return_tensors="pt").input_features
            tokens = model.generate(features, language=language, max_new_tokens=64)
            earlier[key] = processor.decode(tokens[0], skip_special_tokens=True)
            notes.write_text(json.dumps(earlier))
        said, heard = plain(text), plain(earlier[key])
        groups.setdefault(group, []).append((said, heard))
        if said != heard:
            print(f"{group}: {said!r} was heard as {heard!r}", flush=True)
    groups["all"] = [pair for pairs in groups.values() for pair in pairs]
    for group, pairs in groups.items():
        said, heard = map(list, zip(*pairs, strict=True))
        words = sum(len(line.split()) for line in said)
        print(f"{group}: {jiwer.wer(said, heard):.1%} of {words} words, in {len(said)} lines")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
