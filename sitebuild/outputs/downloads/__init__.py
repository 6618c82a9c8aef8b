"""Makes a page's files for use elsewhere.

Read `portable`, which `markdown` and `notebooks` share, and then `pictures`.
"""
