"""The Alien: suspicion, infection, and where and how it strikes."""
