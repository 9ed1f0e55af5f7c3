"""The pages before and after the puzzles."""
