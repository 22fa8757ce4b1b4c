"""The third stage, score: texts by authors, in which higher means more alike."""
