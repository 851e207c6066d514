"""Your own game: a mode, with whatever the host has switched."""
