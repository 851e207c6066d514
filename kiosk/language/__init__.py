"""Words and letters: messages, the catalogues that translate them, and the typefaces."""
