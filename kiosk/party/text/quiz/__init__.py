"""Questions: its lines, and its sets of three questions. In the code, a round of it is a quiz."""
