// contradiction(found, at)
// A contradiction as it stood at a time, with the doubted side first.
@found {
  .id, .holder, .kind, .subject, .claims, .at, .position, .open_until,
  open: @found.open_until > @at,
  blames: EXISTS { (@found)-[:BLAMES]->() },
  settled: EXISTS { (@found)-[:SETTLED_BY]->() },
  trust_lost: -coalesce([(@found)<-[shifted:SHIFTED]-() | shifted.trust][0], 0),
  sides: COLLECT {
    MATCH (@found)-[edge:DOUBTS|AGAINST]->(piece)-[:SUPPORTS]->()-[:VERSION_OF]->(about)
    MATCH trail = (piece)-[:DERIVED_FROM*]->(origin) WHERE NOT EXISTS { (origin)-[:DERIVED_FROM]->() }
    RETURN {claim: @wording(about), chain: [link IN reverse(nodes(trail)[..-1]) | @link(link)]}
    ORDER BY type(edge) DESC
  }
}
