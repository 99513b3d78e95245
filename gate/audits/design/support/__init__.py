"""What the design rules share."""
