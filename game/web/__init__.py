"""The browser host."""
