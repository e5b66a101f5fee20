"""The rolling block."""
