// told_out(w, stale_tellings)
// Whether someone has told a story so often to people who knew it that they stop.
(@stale_tellings >= w.rules.stale_after)
