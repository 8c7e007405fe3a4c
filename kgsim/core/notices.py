"""Things that a user should hear of at once, though nothing has failed."""

import logging

notice = logging.getLogger("kgsim").warning
"""Python prints these on stderr, unless a program has set up logging of its own."""
