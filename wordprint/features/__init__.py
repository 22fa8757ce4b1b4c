"""The second stage, vectorize: counts of features, each of which can name and locate itself."""
