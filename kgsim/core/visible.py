"""Users' text as it may be shown, with nothing in it that steers a terminal or breaks a line."""

import re

# Control codes, line separators, overrides of direction, and what XML cannot hold.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def visible(text: str) -> str:
    """Each such character is written as its escape."""
    return _UNSEEN.sub(lambda found: ascii(found[0])[1:-1], text)
