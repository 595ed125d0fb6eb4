"""The one kind of error that is shown to a person in place of a traceback."""


class UserError(Exception):
    """A mistake in a command, a file or the machine. The message is one line, with the cause."""


def printable(text: str) -> str:
    """One line, in which nothing that a person typed can steer a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
