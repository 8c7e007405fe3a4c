// In each conversation both people speak: each tells its top few items, as far as trust allows.
// :param conversations => [{scope: 1, place: 'inn', one: 'ada', other: 'ben', bystanders: []}]
// :param most_items => 3
// :param report => true
// :param acquaints => false
// :world action has_covers has_secrets name now places players rules salts scope stamp
// :rules background_confidence confidence_half_life distrust_discount dormant_after forgotten_below
//   gist_half_life gist_kept hearsay_cap hearsay_factor max_items min_confidence min_items
//   mutation_chance named_trust news_lasts overheard_factor private_trust public_trust secret_trust
//   stale_after tellers_to_convince verbatim_half_life verbatim_kept
// :draws items mutate place slot value
// :columns scope news_until count overheard entries noticed to_judge concerned sways exchanges
//   to_cover
UNWIND $conversations AS c
WITH c, @world(c.scope) AS w
MATCH (one:NPC {kgsim_scope: w.scope, id: c.one})
MATCH (other:NPC {kgsim_scope: w.scope, id: c.other})
WHERE one.rattled IS NULL AND other.rattled IS NULL AND NOT @shuns(one, other) AND NOT @shuns(other, one)
WITH w, c.place AS place, [one, other] AS pair, [@trust(one, other), @trust(other, one)] AS trusts,
     COLLECT { UNWIND c.bystanders AS id
               MATCH (bystander:NPC {kgsim_scope: w.scope, id: id}) RETURN bystander } AS bystanders
UNWIND [0, 1] AS turn
WITH w, place, bystanders, pair[turn] AS teller, pair[1 - turn] AS holder,
     trusts[turn] AS trust, trusts[1 - turn] AS belief_in_teller
WITH *, @shareable(trust) AS shareable, teller.covers IS NOT NULL AS covers
WHERE shareable <> []
@news($most_items)
UNWIND news[..@items(teller, holder)] AS own
@held()
WITH w, place, bystanders, teller, holder, belief_in_teller, own, basis, parent, held, claim
@garble()
// Secrets are whispered, and only a player who is listening catches them.
UNWIND [null] + [near IN bystanders WHERE claim.sensitivity <> 'secret' OR near.listening] AS near
WITH w, place, teller, own, basis, parent, held, claim, variant, changed,
     coalesce(near, holder) AS holder, null AS line,
     CASE WHEN near IS NOT NULL THEN holder.id END AS said_to,
     CASE WHEN near IS NULL OR near.listening THEN 1 ELSE 0 END AS best_grade,
     CASE WHEN near IS NULL THEN belief_in_teller ELSE @trust(near, teller) END AS belief_in_teller
@retell()
@learned()
