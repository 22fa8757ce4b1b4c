"""How well are these authors told apart?"""
