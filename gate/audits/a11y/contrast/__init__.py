"""The colours that text is seen in."""
