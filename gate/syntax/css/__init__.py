"""Stylesheets, colours and Tailwind classes."""
