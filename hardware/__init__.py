"""The seats' hardware: pins, and the buttons on them.

Private: no Python name in this package is promised to stay. See docs/architecture.md.
"""
