"""How a party game is stored, replayed and scored."""
