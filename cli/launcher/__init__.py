"""What stands behind `wordprint serve`: a private Redis, the worker and the API, started and watched."""
