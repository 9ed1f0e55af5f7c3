"""The one-piece cover."""
