"""A spec and its lists to verified puzzles, and their JSON form."""
