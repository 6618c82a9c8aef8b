"""Makes the data that the site's scripts fetch.

In any order: `search`, `previews`, `progress` and `exercises`.
"""
