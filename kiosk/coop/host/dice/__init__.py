"""Dice and cards at the table: the box's own, real ones, and the tray."""
