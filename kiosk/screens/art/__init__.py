"""The pictures that both games use. All are our own, and drawn in code."""
