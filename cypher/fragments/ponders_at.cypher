// ponders_at(w, npc)
// When someone will next act on a goal. The wait is drawn once, so that nobody is visited each tick.
CASE WHEN w.rules.act_chance > 0 AND NOT @npc.player THEN w.now + 1 + toInteger(
  3600 * log((@draw(@npc.key, 1, w.salts.ponder) + 1) / 2147483648.0)
  / log(1 - w.rules.act_chance / 10000.0)) END
