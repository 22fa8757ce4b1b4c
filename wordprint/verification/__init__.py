"""Did this author write this text?"""
