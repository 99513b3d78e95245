"""What Windows does in its own way. Import these only there."""
