"""A stand-in for amixer, which needs a real card.

Its card is `controls.json`, in the folder that is its first argument: each control's level in dB,
its highest level, and whether it is muted. One with no level is a bare switch.
"""

import json
import sys
from pathlib import Path

LOWEST = -60

state = Path(sys.argv[1]) / "controls.json"
card = json.loads(state.read_text())
_, number, command, *words = sys.argv[2:]
if number != "1":
    sys.exit("Invalid card number.")
if command == "sset":
    control = card[words[0].split("'")[1]]
    for word in words[2:] * control.get("obeys", True):
        if word == "unmute":
            control["muted"] = False
        elif word.endswith("dB") and not control.get("has_decibels", True):
            sys.exit("amixer: Invalid command!")
        else:
            control["level"] = min(0, control["most"]) if word == "0dB" else control["most"]
    state.write_text(json.dumps(card))
for name, control in card.items():
    print(
        f"Simple mixer control '{name}',0\n  Playback channels: Front Left - Front Right\n  Mono:"
    )
    volume = ""
    if "level" in control:
        raw, top = control["level"] - LOWEST, control["most"] - LOWEST
        print(f"  Limits: Playback 0 - {top}")
        volume = f" {raw} [{100 * raw // top}%]"
        volume += f" [{control['level']:.2f}dB]" * control.get("has_decibels", True)
    for side in "Left", "Right":
        print(f"  Front {side}: Playback{volume} [{'off' if control['muted'] else 'on'}]")
