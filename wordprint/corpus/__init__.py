"""The first stage, prepare: tokens, the author's own words, near-copies and language."""
