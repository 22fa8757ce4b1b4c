"""How often does the method err on material like the case's?"""
