"""The dashboard's token outlasts the process, so that an open page resumes after a restart."""

import secrets

from kgsim.api.server import default_home
from kgsim.core.errors import InputError


def lasting_token() -> str:
    file = default_home() / "dashboard-token"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        if not file.stat().st_size:
            file.write_text(secrets.token_urlsafe(24), "ascii")
        return file.read_text("ascii", "ignore").strip()
    except OSError as error:
        raise InputError(f"Cannot use '{file}': {error.strerror}.") from None
