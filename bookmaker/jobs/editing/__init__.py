"""What the editor does to a book's folder, with no word of browsers or requests."""
