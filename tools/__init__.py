"""Scripts that make the baked art and the sounds in `assets`."""
