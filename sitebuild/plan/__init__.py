"""Decides what has to run.

Read `jobs`, then where they come from (`embeds`, `values`, `blocks` and
`labs`), then `calls`, and last `plans`, which gathers one page's.
"""
