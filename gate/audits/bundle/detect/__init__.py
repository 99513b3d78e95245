"""Which apps a snapshot has, and whether a change could alter them."""
