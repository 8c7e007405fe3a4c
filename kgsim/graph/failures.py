"""Turn the driver's errors into ones that say what happened, and what to do."""

from neo4j import exceptions

from kgsim.core.errors import Call, KgsimError, OutcomeUnknownError, ServerError
from kgsim.graph.address import Address


def explain(error: Exception, address: Address) -> KgsimError:
    code = getattr(error, "code", None) or ""
    if isinstance(error, exceptions.IncompleteCommit):
        return outcome_unknown(address)
    if isinstance(error, exceptions.AuthError) or code.endswith("AuthenticationRateLimit"):
        return ServerError(_wrong_password(address), code="wrong_password")
    if isinstance(error, exceptions.DriverError):
        return ServerError(
            address.diagnose() if address.diagnose else _unreachable(address), code="unreachable"
        )
    if address.diagnose and (
        code.endswith("DatabaseUnavailable") or "critical error" in str(error)
    ):
        return ServerError(address.diagnose())
    if code.endswith("DatabaseNotFound"):
        return ServerError(
            f"Neo4j has no database '{address.database}'. Check {address.setting('database')}."
        )
    if code.endswith("LockAcquisitionTimeout"):
        return ServerError(
            "Another process has held this world for too long, so this was not done. "
            "Let it finish or stop it, and try again.",
            code="world_busy",
        )
    if "OutOfMemory" in code:
        return ServerError(
            f"Neo4j ran out of memory, and undid the unfinished work. {more_memory(address)}"
        )
    return ServerError(f"Neo4j reported: {getattr(error, 'message', error)}")


def outcome_unknown(address: Address) -> OutcomeUnknownError:
    return OutcomeUnknownError(
        "The outcome is unknown: the connection to Neo4j broke during a commit, which went through "
        "whole or not at all.",
        *("Do not repeat it until ", Call("status"), " or ", Call("log"), " has shown which."),
        f" {address.diagnose()}" if address.diagnose else "",
    )


def more_memory(address: Address) -> str:
    if address.diagnose:
        return (
            "To give it more, set KGSIM_HEAP to a larger size, such as 4g, and run `kgsim db stop`."
        )
    return "To give it more, raise server.memory.heap.max_size in its settings."


def _wrong_password(address: Address) -> str:
    if address.diagnose:
        return (
            "kgsim's own Neo4j refused its saved password. Delete the password file that "
            "`kgsim db status` names and run `kgsim db stop`. Your worlds are kept."
        )
    return (
        f"Neo4j at {address.uri} refused the password for '{address.username}'. "
        f"Check {address.setting('username')} and {address.setting('password')}."
    )


def _unreachable(address: Address) -> str:
    check = f"Cannot reach Neo4j at {address.uri}. Check that it is running"
    if "+s://" in address.uri:
        return (
            f"{check}, and that this machine trusts its certificate. "
            "For a self-signed one, name its file in SSL_CERT_FILE."
        )
    if address.is_from_environment:
        return f"{check}, or unset NEO4J_URI to let kgsim run its own."
    return f"{check}."
