// Format 2 keeps the key of an action on that action, and those of the latest steps on the world,
// each as "TICK REQUEST KEY".
// :param scope => 1
// :columns journal_from: Any
@find_world(world, kgsim_scope, $scope)
CALL (world) {
  @each(action, Action) AND action.key IS NOT NULL
  CREATE (:KeyedCall {
    kgsim_scope: $scope, world: world.world, id: 'action/' + action.key, text: action.text, at: action.at,
    actions: action.number, requests: [action.request], result: action.result
  })
  REMOVE action.key, action.request, action.result
}
FOREACH (step IN [text IN world.kgsim_steps | split(text, ' ')] |
  FOREACH (until IN [world.start + toInteger(step[0]) * world.tick_length] |
    CREATE (:KeyedCall {
      kgsim_scope: $scope, world: world.world, id: 'step/' + step[2], text: 'A step',
      at: @least(until, world.time), actions: 0, requests: [step[1]], until: until
    })))
WITH world, world.journal_from AS journal_from
REMOVE world.kgsim_steps, world.kgsim_feed_from, world.journal_from, world.patches
RETURN journal_from
