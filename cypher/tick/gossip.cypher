// In each conversation both people speak: each tells its top few items, as far as trust allows.
// :rows conversations => [{scope: 1, place: 'inn', pair: [7, 8], bystanders: []}]
// :param most_items => 3
// :columns scope: int, was: list[Row], accounts: list[Account]
UNWIND $conversations AS c
WITH c, @world(c.scope) AS w
@find_by_key(one, c.pair[0])
@find_by_key(other, c.pair[1])
WITH * WHERE one.rattled IS NULL AND other.rattled IS NULL
  AND NOT @shuns(w, one, other, w.now) AND NOT @shuns(w, other, one, w.now)
WITH w, c.place AS place, c.turns AS turns, [one, other] AS pair, [@trust(one, other), @trust(other, one)] AS trusts,
     COLLECT { UNWIND c.bystanders AS key @find_by_key(bystander, key) RETURN bystander } AS bystanders
UNWIND coalesce(turns, [0, 1]) AS turn
WITH w, place, bystanders, pair[turn] AS teller, pair[1 - turn] AS holder,
     trusts[turn] AS trust, trusts[1 - turn] AS trust_in_teller
WITH *, teller.covers IS NOT NULL AS covers
WHERE any(least IN [w.rules.public_trust, w.rules.private_trust, w.rules.secret_trust]
          WHERE trust >= least)
@news(w, teller, covers, holder, trust, $most_items)
UNWIND news[..@items(w, teller, holder)] AS chosen
@item_of(chosen)
WITH w, place, bystanders, teller, holder, trust_in_teller, belief, basis, parent, held, claim
@garble(w, teller, holder, claim, belief, basis, held)
// Secrets are whispered, and only a player who is listening catches them.
UNWIND [null] + [near IN bystanders WHERE claim.sensitivity <> 'secret' OR near.listening] AS near
WITH w, teller, belief, basis, parent, held, claim, variant, coalesce(near, holder) AS holder, {
  place: place, changed: changed, said_to: CASE WHEN near IS NOT NULL THEN holder.id END,
  best_grade: CASE WHEN near IS NULL OR near.listening THEN 1 ELSE 0 END,
  trust: CASE WHEN near IS NULL THEN trust_in_teller ELSE @trust(near, teller) END
} AS how
@retold(w, teller, holder, claim, belief, basis, parent, held, variant, how)
WITH w, belief, account ORDER BY w.scope, account.teller, account.holder, account.claim, parent.id
RETURN w.scope AS scope, [told IN collect(DISTINCT belief) | @belief_was(told)] AS was,
       collect(account) AS accounts
