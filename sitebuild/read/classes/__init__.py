"""Reads what a class's sheets need.

In any order: `sheets` (the items), `roster` (the names) and `seats`.
"""
