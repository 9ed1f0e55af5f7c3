"""Files and typed text to word lists."""
