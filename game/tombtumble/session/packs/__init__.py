"""Level files as the player has them: edited, merged and stored."""
