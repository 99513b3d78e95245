"""The themes of component libraries: their defaults, and what an app makes of them."""
