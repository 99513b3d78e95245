"""Page speed: runs Lighthouse, and holds its medians against a baseline and budgets."""
