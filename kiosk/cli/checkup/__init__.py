"""This package holds the checks that `lastcall doctor` runs.

They claim no screen, pin or port, so they can run while the kiosk is running. A check that looks at
devices takes the root of the file system as an argument, so a test can give it a fake one.
"""
