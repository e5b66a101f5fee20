"""Scripts that bake the pictures."""
