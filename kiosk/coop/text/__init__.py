"""All that the co-op game says and shows in words."""
