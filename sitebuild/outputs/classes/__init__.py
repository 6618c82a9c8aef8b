"""Makes a sheet for each student of a class, and their key.

Read `sheets` (who gets what), `printing`, and then `folder`.
"""
