"""Finding new levels, and small changes to old ones."""
