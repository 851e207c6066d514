"""All that the party game says and shows in words."""
