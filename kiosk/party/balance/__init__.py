"""How fair and how long a game is: the modes' levers, a table's skill, and the forecast."""
