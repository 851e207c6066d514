"""The ways to have a private word with a seat, and the plan of who uses which."""
