"""The block's stage."""
