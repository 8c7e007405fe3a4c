"""One NPC's step, with no side effects: sense, feel, decide, and check its never-rules."""
