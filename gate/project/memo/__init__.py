"""Results, stored with what they read."""
