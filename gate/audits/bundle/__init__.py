"""Bundle size: builds a tree and its last release, and compares them."""
