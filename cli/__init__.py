"""The `kgsim` command: arguments in, text or JSON out. No rules and no Cypher live here."""
