"""How often does the method err on material like the case's?"""

# The description of the option.
VALIDATION = (
    "Also measure how often the method errs on these known writers, at this length. It takes 5 to 10 more fits."
)
