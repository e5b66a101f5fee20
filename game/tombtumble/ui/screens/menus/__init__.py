"""The title, the map, and the ways into a level."""
