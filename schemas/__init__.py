"""The shapes of requests, results, settings and log lines, and the one table of job kinds."""
