"""How the managed server's heap is divided."""

from kgsim.local_neo4j.heap import divide


def test_neo4j_and_its_transactions_fit_in_the_old_generation():
    for total in range(192, 8193, 16):
        sizes = divide(f"{total}m")
        assert sizes.young_generation >= 40
        assert total - sizes.young_generation >= sizes.transactions + 100


def test_the_default_heap_keeps_the_usual_third_for_the_young_generation():
    assert divide("1g") == divide("1024M") == (563, 341)
