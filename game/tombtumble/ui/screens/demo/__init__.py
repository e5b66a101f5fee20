"""Watching a solution or a search."""
