"""Array and thread helpers that know nothing of texts."""
