"""The mummy maze."""
