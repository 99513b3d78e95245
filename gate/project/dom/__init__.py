"""What a browser makes of rendered elements: roles, names, labels and visibility."""
