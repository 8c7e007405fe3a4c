// is_later(record)
// Whether something was made after the time $at, or after the first $actions actions.
coalesce(@record.action > $actions, @record.at > $at)
