"""A grid at any size, to solve or with its answers marked."""
