"""This package draws everything that appears on the screen.

A scene describes its picture on a `Canvas`, in the units of a 1920x1080 screen, and only when
something has changed. The picture is a list of sprites: cached surfaces, some with a `Motion`. On
each frame, the `Screen` moves the few that have a motion and repaints only the pixels that they
touch.
"""
