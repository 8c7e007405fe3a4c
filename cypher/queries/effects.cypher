// The grudges and actions that rest on a changed variant of a claim, each with its reasons.
// :param scope => 1
// :param claim => 'theft'
// :param at => 86400
// :columns variant: str, id: str, label: str, kind: str | None, text: str, at: int, npc: str,
//   reason: Row, parties: list[str] | None, culprit_slot: str | None, victim_slot: str | None,
//   slain_slot: str | None
@find(claim, Claim, $scope, $claim)
MATCH (claim)<-[:VERSION_OF]-(variant) WHERE variant.id <> claim.id
MATCH reasons = (variant)<-[:SUPPORTS]-(basis)<-[:BECAUSE*]-(effect)
WHERE effect.at <= $at AND labels(effect)[0] IN ['Grudge', 'Event'] AND effect.text IS NOT NULL
RETURN variant.id AS variant, effect.id AS id, labels(effect)[0] AS label, effect.kind AS kind,
       effect.text AS text, effect.at AS at, basis.holder AS npc,
       // The record that rests on the belief itself, and from which the rest followed.
       [reason IN nodes(reasons)[2..3] | reason {
         .id, .verb, label: labels(reason)[0], toward: coalesce(reason.target, reason.toward)
       }][0] AS reason,
       [(effect)<-[:ABOUT]-(deed)<-[:VERSION_OF]-(truth {id: deed.id}) | truth.values][0] AS parties,
       claim.slots[claim.rated] AS culprit_slot, claim.slots[claim.victim] AS victim_slot,
       claim.slots[claim.slain] AS slain_slot
ORDER BY at, label DESC, npc, id
