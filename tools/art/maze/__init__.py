"""The chambers' pieces, floors and rooms."""
