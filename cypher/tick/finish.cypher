// Note how long there may be news, so that later ticks can skip meetings in a quiet town.
// :param worlds => [{scope: 1, news_until: 118800}]
UNWIND $worlds AS w
MATCH (world:World {kgsim_scope: w.scope})
SET world.news_until = @most(world.news_until, w.news_until)
