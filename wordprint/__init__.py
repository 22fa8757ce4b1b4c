"""Stylometry: who wrote a text, how sure that is, and why."""
