"""The map, the door and the ending."""
