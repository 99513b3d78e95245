"""Design system rules, one file a rule."""
