// gist_of(concern)
// The same for two concerns that come to the same thing.
[@concern.kind, @concern.subject, coalesce(@concern.by, ''), @concern.amount]
