"""The forms in which a program can give content."""

import os
from collections.abc import Mapping
from typing import Any

Source = str | os.PathLike[str] | Mapping[str, Any]
"""A file, a folder, the name of a shipped world, YAML text, or a dict."""
