"""The co-op rules, as one pure function: `engine.apply(state, move)`.

A state waits at one `Step`, for a choice or for chance. All that follows automatically is queued as
`Job`s on `state.agenda`. After each move the engine runs those, until one waits at another step.

There are two sets of rules: `full_game`, played on the box alone, and `companion`, played beside
the board game. "The variant" is the publisher's draft of the co-op rules, and a "house rule" is
ours. See docs/players/coop-rules.md.
"""
