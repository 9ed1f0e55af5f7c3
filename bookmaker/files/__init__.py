"""Bytes to text, to a tree that knows its lines, to records."""
