"""A puzzle's own page."""
