"""The ways in which a real contact misbehaves."""

CHATTER = [0, 2, 5, 9, 14, 18, 20]  # milliseconds: down, up, down...
SPIKES = [start + at for start in range(0, 150, 15) for at in (0, 5)]
