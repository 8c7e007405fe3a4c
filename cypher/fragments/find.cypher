// find(node, label, scope, id)
// One node of a world, by its id. On a database that is still empty, a scan looks as cheap as a seek,
// and that plan would be kept, so every search names its index.
// :gives @node
MATCH (@node:@label {kgsim_scope: @scope, id: @id}) USING INDEX SEEK @node:@label (kgsim_scope, id)
