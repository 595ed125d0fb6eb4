"""The checks behind `lastcall doctor`.

They claim no screen, pin or port, so they can run beside the kiosk. Each that looks at devices
takes the root of the file system, which lets a test lay out a machine in a folder.
"""
