"""Finds the requests that the source makes, and the types that it expects back. It knows nothing of the spec."""
