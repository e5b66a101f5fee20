"""What `compare` is made of: submissions, their trials, and the marks that come of them."""
