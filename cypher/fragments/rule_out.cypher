// rule_out(w, claim, belief, resting, basis, held, caption, for_good)
// Someone keeps a story, but no longer believes the culprit whom it names.
// :gives slot branched number conclusion
WITH *, claim.slots[claim.culprit] AS slot
CALL (w, claim, belief, held) {
  WITH belief.id + '/' + toString(COUNT { (belief)-[:WEIGHED]->() } + 2) AS id
  @branch(w, claim, held, id, claim.culprit, 'unknown', 'someone', w.now)
  RETURN branched
}
@conclude(w, belief, resting, basis, branched, {
  outcome: 'cleared', name: @caption, changed: slot,
  guessed: nullIf([other IN basis.guessed WHERE other <> slot], []),
  suspected: nullIf([other IN belief.suspected WHERE other <> slot], []),
  cleared: CASE WHEN @for_good THEN coalesce(basis.cleared, []) + held.values[claim.culprit]
                ELSE basis.cleared END
})
