"""Everything that gate asks of git."""
