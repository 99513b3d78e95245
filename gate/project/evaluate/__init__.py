"""Works out values as far as the source proves them."""
