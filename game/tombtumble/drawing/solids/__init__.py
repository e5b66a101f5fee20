"""The gold block as a solid in space, for any puzzle that shows it."""
