"""The one kind of error that is shown to a person in place of a traceback."""


class UserError(Exception):
    """A mistake in a command, a file or the machine. The message is one line, with the cause."""
