"""Reads a teacher's course.

Read `own` (their folder), `course` (their file), and then `syllabus` (the
pages that follow from both).
"""
