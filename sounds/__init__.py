"""The voice, the effects, and the mixer that plays them.

Private: no Python name in this package is promised to stay. See docs/developers/architecture.md.
"""
