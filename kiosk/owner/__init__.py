"""This package holds what only the owner uses: the PIN, the owner's menu and the wiring wizard.

`OwnerSession` exists for as long as the table runs. Each screen is imported only when it is opened.
"""
