"""Makes one page's HTML.

A page passes through `text` (its Markdown, with `indexes/`); then `markup`,
`rich` and `questions` (its fences); then `anchors` and `controls` (its tree);
and last `typeset`, with `mathjax` and `macros`. `trees` parses HTML for all.
"""
