"""Faults that the owner can mend."""


class SetupError(Exception):
    """A fault in the setup. Its text is one line that names the fix, and holds no secret."""
