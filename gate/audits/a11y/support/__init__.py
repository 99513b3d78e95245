"""What several accessibility rules share."""
