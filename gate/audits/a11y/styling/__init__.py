"""The CSS declarations that reach an element: from stylesheets, CSS modules, styled components and `sx`."""
