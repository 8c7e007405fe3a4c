// in_force(node)
// Whether content had given a node by the time $as_of, or by now if that is null, and has not retired it.
(coalesce(@node.added_at <= $as_of, true) AND @node.retired IS NULL)
