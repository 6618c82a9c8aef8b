"""Reads the Python of snippets/, without importing it.

Read `source` (one module, laid out by `prompt`), `library` (scripts made from
all of them), and then `exports`.
"""
