"""Undo and Redo, and the luck that keeps them from being worth anything."""
