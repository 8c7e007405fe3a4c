// In each conversation both people speak: each tells its top few items, as far as trust allows.
// :param conversations => [{world: 0, place: 'inn', one: 'ada', other: 'ben', bystanders: []}]
UNWIND $conversations AS c
WITH c, $worlds[c.world] AS w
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
