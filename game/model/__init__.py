"""What is true: levels, their rules and the search."""
