"""The co-op rules, as one pure function: `engine.apply(state, move)`.

A state waits at one `Step`, for a choice or for chance. Whatever needs neither is a job on its
agenda, and runs until the next step is reached.
"""
