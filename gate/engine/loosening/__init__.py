"""How a change weakens the gate itself, and which findings that hides."""
