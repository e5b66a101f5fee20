"""Buttons, words and layout. It knows of no screen."""
