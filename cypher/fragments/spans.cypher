// spans(stated, at)
// Whether a claim of where someone is speaks of a moment.
(@stated.starts = @at OR any(instant IN [{starts: @at, daily: false}] WHERE @begins_within(@stated, instant)))
