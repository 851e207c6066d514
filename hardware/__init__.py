"""The seats' hardware: buttons and buzzers on pins, pods and keyboards.

Private: no Python name in this package is promised to stay. See docs/developers/architecture.md.
"""
