"""The places of the stages."""
