"""A language's letters and phrases."""
