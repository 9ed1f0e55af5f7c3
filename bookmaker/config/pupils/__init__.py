"""The people who each get a sheet."""
