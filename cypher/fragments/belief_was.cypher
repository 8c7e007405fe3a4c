// belief_was(belief)
// For the journal: all that says whether, and to whom, someone will pass a story on.
@belief {label: 'Belief', .id, .rehearsed_at, .news_until, .stale_tellings, .discussed}
