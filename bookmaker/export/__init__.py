"""Marks to bytes."""
