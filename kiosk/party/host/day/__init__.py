"""The day, from dawn to the finale."""
