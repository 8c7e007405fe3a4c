// has_confessed(belief, to)
// Whether the holder of a belief has owned up to it before the person with the id `to`.
EXISTS { (@belief)-[:RESTS_ON|WEIGHED]->()<-[:DERIVED_FROM]-({confessed: true, holder: @to}) }
