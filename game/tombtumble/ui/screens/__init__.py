"""A folder for each family of screens."""
