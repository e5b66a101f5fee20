"""The breadth-first search, and all that is learnt with it."""
