"""The keys that the players are offered at each step, and the moves that they make."""
