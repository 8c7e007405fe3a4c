// find_world(node, key, value)
// A World node, by its `kgsim_scope`, `kgsim_name` or `kgsim_draft`.
// :gives @node
MATCH (@node:World {@key: @value}) USING INDEX SEEK @node:World(@key)
