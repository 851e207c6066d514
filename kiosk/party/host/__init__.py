"""The game master's script: a module for each part of the game, which reads like its rule."""
