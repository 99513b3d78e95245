"""The full syntax tree, with the types, calls and async code that facts leave out."""
