// Recorded changes, from one part on.
// :param scope => 1
// :param first => 0
// :param most => 20
// :columns number tick actions entries
MATCH (part:Changes) USING INDEX SEEK part:Changes(kgsim_scope, number)
WHERE part.kgsim_scope = $scope AND part.number >= $first
RETURN part.number AS number, part.tick AS tick, part.actions AS actions, part.entries AS entries
ORDER BY part.kgsim_scope, part.number LIMIT $most
