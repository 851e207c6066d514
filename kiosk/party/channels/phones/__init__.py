"""Asking and telling on guests' phones, all at once."""
