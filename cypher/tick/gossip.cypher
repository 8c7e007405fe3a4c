// In each conversation both people speak: each tells its top few items, as far as trust allows.
// :param conversations => [{world: 0, place: 'inn', one: 'ada', other: 'ben'}]
UNWIND $conversations AS c
WITH c, $worlds[c.world] AS w
MATCH (one:NPC {kgsim_scope: w.scope, id: c.one})
MATCH (other:NPC {kgsim_scope: w.scope, id: c.other})
WITH w, c.place AS place, [one, other] AS pair, [@trust(one, other), @trust(other, one)] AS trusts
UNWIND [0, 1] AS turn
WITH w, place, pair[turn] AS teller, pair[1 - turn] AS holder,
     trusts[turn] AS trust, trusts[1 - turn] AS belief_in_teller
WITH *, [sensitivity IN ['public', 'private', 'secret']
          WHERE trust >= w.rules[sensitivity + '_trust']] AS shareable
WHERE shareable <> []
CALL (w, teller, holder, trust, shareable) {
  // The expiry is the last update plus the salience plus a constant, so it is the rank too.
  MATCH (own:Belief) USING INDEX own:Belief(kgsim_scope, holder, news_until)
  WHERE own.kgsim_scope = w.scope AND own.holder = teller.id AND own.news_until >= w.now
  // In the index's own order, so that reading stops once enough items are found.
  WITH own ORDER BY own.kgsim_scope DESC, own.holder DESC, own.news_until DESC, own.claim
  WHERE EXISTS {
      WITH own, w.now - own.rehearsed_at AS silence
      WHERE NOT holder.id IN own.discussed
        AND @faded(own.confidence, silence, w.rules.confidence_half_life) >= w.rules.min_confidence
      @held()
      WITH basis, held, claim, silence
      WHERE claim.sensitivity IN shareable
        AND (claim.culprit IS NULL OR held.values[claim.culprit] <> teller.id)
        AND (NOT holder.id IN held.values OR trust >= w.rules.named_trust
             OR none(i IN range(0, size(claim.slots) - 1)
                     WHERE claim.slot_types[i] = 'npc' AND held.values[i] = holder.id))
        AND @quiet(claim, basis.gist, silence, w.rules) IS NULL
    }
  WITH own LIMIT $most_items
  RETURN collect(own) AS news
}
UNWIND news[..w.rules.min_items + @draw(teller.key, holder.key, w.salts.items)
              % (w.rules.max_items - w.rules.min_items + 1)] AS own
@held()
WITH w, place, teller, holder, belief_in_teller, own, basis, basis AS parent, held, claim
@garble()
@retell()
@learned()
