"""Before a game: seating the players, claiming buttons, joining by phone, and choosing a game."""
