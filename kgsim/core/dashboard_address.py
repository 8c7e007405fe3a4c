"""Addresses of the dashboard. What follows the # holds the whole view."""

from collections.abc import Mapping
from urllib.parse import urlencode

PORT = 17701


def dashboard_address(view: Mapping[str, object], url: str = f"http://127.0.0.1:{PORT}") -> str:
    return f"{url}/#{urlencode({key: value for key, value in view.items() if value is not None})}"
