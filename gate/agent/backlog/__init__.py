"""`gate fix --claude`: Claude works through many findings, a batch at a time."""
