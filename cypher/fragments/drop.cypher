// drop(w, edge)
// An edge that ends is kept, for the sake of the past.
SET @edge.dropped_at = w.now, @edge.dropped_by = w.action
