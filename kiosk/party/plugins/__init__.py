"""How the box starts, resumes and describes the party game and The Dog."""
