"""What well-known packages render and return. Anything not described here is unknown."""
