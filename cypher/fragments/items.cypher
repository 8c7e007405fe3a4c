// items(w, teller, holder)
// How many items a speaker has time for in this conversation.
(w.rules.min_items
 + @draw(@teller.key, @holder.key, w.salts.items) % (w.rules.max_items - w.rules.min_items + 1))
