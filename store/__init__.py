"""Everything kept in Redis: authors, profiles, fitted models, candidate sets and jobs.

Each change is one atomic script, from the lua folder, whose common.lua lists the keys.
"""
