"""The levels that the game provides: its chapters, dailies and endless ones."""
