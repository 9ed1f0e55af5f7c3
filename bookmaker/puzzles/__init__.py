"""One folder for each kind of puzzle, beside what they share. No files and no PDF."""
