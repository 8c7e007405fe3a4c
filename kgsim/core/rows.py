"""What goes to Neo4j and comes back."""

from typing import Any

Row = dict[str, Any]
