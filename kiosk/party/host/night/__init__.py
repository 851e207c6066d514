"""The night, from dusk until dawn."""
