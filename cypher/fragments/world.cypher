// world(scope)
// The clock, rules and salts of one world in the batch. A map's keys must be text.
$worlds[toString(@scope)]
