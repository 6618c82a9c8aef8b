"""Makes the site's other files, checks the whole and publishes it.

Read `rendering` and `companions` (one page and its files), `links` and `proof`
(the checks), `publish`, and then `watching` and `first_run` (under `serve`).
Each folder is one kind of output, and stands alone.
"""
