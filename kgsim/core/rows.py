"""What goes to Neo4j and comes back."""

from typing import Any

Row = dict[str, Any]
Key = int
"""Names a node for a later statement. It is never stored, or sorted by."""
