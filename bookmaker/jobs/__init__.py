"""Whole jobs, from input files to output files. Each module imports only what its job needs."""
