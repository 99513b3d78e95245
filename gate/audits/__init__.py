"""What gate checks."""
