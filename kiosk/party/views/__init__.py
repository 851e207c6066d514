"""What the party game shows.

Only `LapSlot`, `Drum`, `Taken`, `SecretBallot` and a night's `Sweep` hold a live game's secrets.
"""
