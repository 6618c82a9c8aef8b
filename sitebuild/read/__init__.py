"""Reads the sources into plain data.

After `text/`, read `pages` and `labs` (one page), `solutions` and `leaks`
(withholding), `paths` and `prerequisites` (how pages relate), and `wiki`,
which holds them all. The other folders each stand alone.
"""
