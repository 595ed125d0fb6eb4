"""All that is for the owner and not for guests: the PIN, the menu behind it, the wiring wizard.

The `Office` runs with the table. Every screen is imported only when it is opened.
"""
