"""Scenes that the party game and The Dog both use. They know no rules."""
