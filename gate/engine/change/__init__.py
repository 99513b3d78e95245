"""What a change affects, and which findings it brought."""
