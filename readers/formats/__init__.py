"""One module a format, named after it. Each has `extract(source, draft)`."""
