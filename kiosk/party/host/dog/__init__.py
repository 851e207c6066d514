"""The host of The Dog."""
