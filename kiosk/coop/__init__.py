"""The co-op game: a dice tray, a companion for the board game, and a whole game in the box."""
