"""Divide the Java heap so that Neo4j refuses a greedy query before the collector stalls on it."""

from typing import NamedTuple

# In megabytes. Neo4j itself holds about 100 once every statement is planned.
_FOR_NEO4J_ITSELF = 112
_LEAST_YOUNG = 40
_LEAST_FOR_TRANSACTIONS = 32


class HeapSizes(NamedTuple):
    """In megabytes."""

    transactions: int
    young_generation: int


def divide(heap: str) -> HeapSizes:
    """The old generation must hold Neo4j and its transactions, as the young one can shrink."""
    total = int(heap[:-1]) * (1024 if heap[-1] in "gG" else 1)
    spare = total - _FOR_NEO4J_ITSELF
    # 55% is what a large heap's old generation, of two thirds, holds with room to collect.
    transactions = max(min(total * 55 // 100, spare - _LEAST_YOUNG), _LEAST_FOR_TRANSACTIONS)
    return HeapSizes(transactions, min(total // 3, max(spare - transactions, _LEAST_YOUNG)))
