"""Reads Markdown, knowing nothing of the wiki.

Read `outline` (sections and blocks), `spans` (what is inside a line), and then
`jupyter` (the looser Markdown that people bring).
"""
