// places_in(node, entry)
coalesce(split(@node.arguments, '"'), [@entry.place, @entry.origin, CASE WHEN @node:Evidence THEN @node.place END])
