// End a commit. Write the journal, and note how long there may be news, or whereabouts to watch, so
// that later ticks can skip work.
// :rows endings => [{scope: 1, news_until: 118800, watch_until: null, journal: []}]
UNWIND $endings AS ending
@find_world(world, kgsim_scope, ending.scope)
SET world.news_until = coalesce(@most(world.news_until, ending.news_until), world.news_until),
    world.watch_until = coalesce(@most(world.watch_until, ending.watch_until), world.watch_until)
FOREACH (entry IN ending.journal |
  CREATE (turn:Journal) SET turn = entry {.*, kgsim_scope: ending.scope, world: world.world})
