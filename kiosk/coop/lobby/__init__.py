"""Before a game: the options, and meeting the crew."""
