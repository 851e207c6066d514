"""A round and its phases, in the full game and in the companion."""
