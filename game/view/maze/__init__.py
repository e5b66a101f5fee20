"""The pyramid chamber."""
