"""The party game: five or more players, and a box for a game master."""
