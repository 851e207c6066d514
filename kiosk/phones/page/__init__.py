"""The page that a phone loads, and the code that gathers its files."""
