// Delete claims that a half-made world left with no version.
// :param {scope: 1, batch: 5000}
@each(claim, Claim)
WITH claim LIMIT $batch
DETACH DELETE claim
RETURN count(*) AS erased
