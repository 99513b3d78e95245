"""`gate learn`: drafts a package's stub from what its components are seen to render, and checks it."""
