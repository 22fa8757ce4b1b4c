"""Charts as inline SVG. Importing them does not load matplotlib; drawing one does."""
