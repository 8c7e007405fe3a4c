// Note how long there may be news, or whereabouts to watch, so that later ticks can skip work.
// :param clocks => [{scope: 1, news_until: 118800}]
UNWIND $clocks AS w
MATCH (world:World {kgsim_scope: w.scope})
SET world.news_until = coalesce(@most(world.news_until, w.news_until), world.news_until),
    world.watch_until = coalesce(@most(world.watch_until, w.watch_until), world.watch_until)
