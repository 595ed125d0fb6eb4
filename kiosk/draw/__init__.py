"""Drawing.

A scene describes its picture on a `Canvas`, in the units of a 1920x1080 screen, and only when
something has changed. The picture is a list of sprites: cached surfaces, some with a `Motion`.
Each frame, the `Screen` moves those few and repaints only the pixels that they touch.
"""
