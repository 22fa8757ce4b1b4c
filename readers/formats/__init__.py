"""One module a format, named after it.

A format of one text has `extract(source, draft)`. One of many texts has `split(source, options, progress)`, which
yields a draft for each.
"""
