"""Works out which code after a change is which code before it."""
