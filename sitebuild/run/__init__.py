"""Runs it, isolated and cached.

Read `project` (one build's results), `schedule` and `runner` (the pool), and
then `worker`, `reads` and `limits` (inside one process), which call `kinds/`.
"""
