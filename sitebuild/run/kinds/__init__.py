"""What a worker does for each kind of job.

Figures are `drawing`, with `layout` and `svg`; labs are `kernel`; `exec`
blocks are `sessions`; questions are `variants`; and fact boxes are `facts`.
"""
