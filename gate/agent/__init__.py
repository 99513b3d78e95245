"""The Claude loop that writes fix instructions and submits the verdict."""
