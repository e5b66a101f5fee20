"""Scripts that make the sounds and the music."""
