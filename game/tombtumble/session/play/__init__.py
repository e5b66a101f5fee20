"""One level being played: the attempt, what is known of it, and what is kept of it."""
