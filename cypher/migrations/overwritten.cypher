// What formats 1 and 2 overwrote and left out of the journal, as far as the rest of the graph shows it.
// :param scope => 1
// :columns at: int, action: int | None, was: Row
@worlds()
CALL (w) {
  @each(npc, NPC)
  MATCH (npc)<-[:KILLED]-(death {at: npc.died_at})
  RETURN death.at AS at, death.action AS action, {label: 'NPC', id: npc.id, died_at: null} AS was
  UNION ALL
  @each(owed, Obligation)
  MATCH (owed)-[:RESOLVED_BY]->(event)
  RETURN event.at AS at, event.action AS action, {label: 'Obligation', id: owed.id, resolved_at: null, outcome: null} AS was
  UNION ALL
  @each(found, Contradiction)
  MATCH (found)-[:SETTLED_BY]->(piece)
  RETURN found.open_until AS at, piece.action AS action,
         {label: 'Contradiction', id: found.id, open_until: found.at + w.rules.contradiction_lasts} AS was
  UNION ALL
  @each(chain, Chain)
  UNWIND range(0, size(chain.done) - 1) AS i
  RETURN chain.done[i] AS at, null AS action, {label: 'Chain', id: chain.id, done: chain.done[..i], due: chain.dues[i]} AS was
  UNION ALL
  @each(npc, NPC)
  MATCH (npc)-[:RESENTS]->(grudge) WHERE grudge.until IS NOT NULL
  @find_belief(belief, $scope, npc.id, grudge.claim)
  RETURN grudge.until AS at, COLLECT {
    MATCH (belief)-[:RESTS_ON|WEIGHED]->(piece {at: grudge.until})
    WHERE grudge.at < piece.at OR coalesce(grudge.action, 0) < piece.action
    RETURN piece.action ORDER BY piece.number
  }[0] AS action, {label: 'Grudge', id: grudge.id, until: null, sore_until: @sore_until(w, grudge.severity, grudge.at)} AS was
  UNION ALL
  @each(npc, NPC)
  MATCH (npc)-[:RESENTS]->(new)
  RETURN new.at AS at, new.action AS action, {label: 'NPC', id: npc.id, sore_until: reduce(latest = null, until IN [
    (npc)-[:RESENTS]->(old) WHERE [old.at, coalesce(old.action, 0)] < [new.at, coalesce(new.action, 0)]
    | @sore_until(w, old.severity, old.at)
  ] | @most(latest, until))} AS was
  UNION ALL
  // These only point to concerns, so it does no harm that some have faded.
  @each(npc, NPC)
  MATCH (npc)-[new:CONCERNED_BY {kind: 'menace'}]->()
  WITH npc, new, [(npc)-[old:CONCERNED_BY {kind: 'menace'}]->()
                  WHERE [old.at, coalesce(old.action, 0)] < [new.at, coalesce(new.action, 0)] | old] AS earlier
  RETURN new.at AS at, new.action AS action, {
    label: 'NPC', id: npc.id, menaces: [old IN earlier | old.subject], menace_claims: [old IN earlier | old.claim],
    menaces_until: [old IN earlier | npc.menaces_until[-1]]
  } AS was
  UNION ALL
  @each(speech, Speech) AND speech.line IS NOT NULL
  WITH speech ORDER BY speech.at, coalesce(speech.action, 0), speech.id
  WITH speech.speaker + '/' + speech.line AS id, collect(speech) AS speeches
  UNWIND range(0, size(speeches) - 1) AS i
  RETURN speeches[i].at AS at, speeches[i].action AS action, {
    label: 'SAID', id: id, is_new: i = 0, at: speeches[..i][-1].at,
    to: reduce(heard = [], old IN speeches[..i] | [one IN heard WHERE one <> old.listener] + old.listener)
  } AS was
}
RETURN at, action, was ORDER BY at, coalesce(action, 0)
