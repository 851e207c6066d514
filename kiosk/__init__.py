"""The box: its games, screens, store and commands.

Private: no Python name in this package is promised to stay. See docs/developers/architecture.md.
"""
