"""The pygame host."""
