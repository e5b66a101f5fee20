"""Preferences, chosen keys, and moving progress between machines."""
