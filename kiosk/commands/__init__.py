"""What each command does. A command's module is imported only when it runs.

Each has `run(args, config)`, which returns the exit status, or None for 0.
"""
