// people_in(node, entry)
// Whom an entry of the log concerns. For an action, that is all that its arguments quote.
([@entry.npc, @entry.told_by, @node.holder, @node.said_to, @node.against] + coalesce(
  @entry.values, split(@node.arguments, '"'),
  [(@node)-[:DOUBTS|AGAINST*0..1]->()-[:TOLD_BY]->(teller) | teller.id], []))
