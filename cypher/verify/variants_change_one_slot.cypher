// Every version but the true one differs from one parent, in just the slot that its edge names.
// :param scope => 1
// :columns id: str
@each(claim, Claim)
MATCH (claim)<-[:VERSION_OF]-(variant)
WITH claim, variant, COLLECT {
  MATCH (variant)-[mutation:MUTATED_FROM]->(parent)-[:VERSION_OF]->(claim)
  RETURN [i IN range(0, size(claim.slots) - 1) WHERE variant.values[i] <> parent.values[i]
           | claim.slots[i]] = [mutation.slot]
} AS parents
WHERE parents <> CASE WHEN variant.id = claim.id THEN [] ELSE [true] END
RETURN variant.id AS id
