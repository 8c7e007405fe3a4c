// Delete some of a world's variants.
// :param {scope: 1, batch: 5000}
@each(claim, Claim)
WITH claim LIMIT $batch
MATCH (claim)<-[:VERSION_OF]-(variant)
WITH claim, variant LIMIT $batch
DETACH DELETE variant
WITH claim, count(*) AS erased
CALL (claim) {
  WITH claim WHERE NOT EXISTS { (claim)<-[:VERSION_OF]-() }
  DETACH DELETE claim
}
RETURN sum(erased) AS erased
