// belief_was(belief)
// For the journal: all that says whether, and to whom, someone will pass a story on.
@belief {label: 'Belief', .id, .since, .rehearsed_at, .news_until, .stale_tellings, .discussed}
