"""Local web pages that show the real pages of a handout or a book."""
