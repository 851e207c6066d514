"""Runs a co-op game at the table: asks for choices, draws chance, and tells what happens."""
