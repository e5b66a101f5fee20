"""Searches as they are watched, compared and marked."""
