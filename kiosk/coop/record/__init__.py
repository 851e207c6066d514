"""How a co-op game is stored and replayed."""
