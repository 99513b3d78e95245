"""What each client sends for the arguments that it is given."""
