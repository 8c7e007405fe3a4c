"""Tell whether the process that left a draft or a scratch world is still running."""

import socket
import time
from hashlib import sha256

import psutil

# A process on another machine cannot be asked, so its worlds are left alone for this long.
_TRUSTED_SECONDS = 7 * 86400


def this_process() -> str:
    process = psutil.Process()
    return f"{_machine()} {process.pid} {process.create_time():.0f} {time.time():.0f}"


def has_gone(owner: str) -> bool:
    machine, pid, born, made = owner.split()
    if machine != _machine():
        return time.time() - int(made) > _TRUSTED_SECONDS
    try:
        process = psutil.Process(int(pid))
        # Setting the clock shifts every process's time of birth a little.
        return (
            abs(process.create_time() - int(born)) > 60 or process.status() == psutil.STATUS_ZOMBIE
        )
    except psutil.NoSuchProcess:
        return True
    except psutil.Error:
        return False


def _machine() -> str:
    return sha256(socket.gethostname().encode()).hexdigest()[:12]
