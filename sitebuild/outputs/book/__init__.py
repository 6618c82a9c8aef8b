"""Prints the wiki as a PDF book.

Read `pages` (one page on paper), `printing`, and then `binding`.
"""
