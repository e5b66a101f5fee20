"""Timings against the project's speed targets: `make bench`."""
