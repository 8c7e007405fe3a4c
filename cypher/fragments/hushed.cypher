// hushed(w, teller, claim)
// Whether someone has been told to keep a claim quiet. The latest word to them counts.
coalesce([hush IN w.hushes WHERE hush.claim = @claim.id
          AND (hush.people IS NULL OR @teller.id IN hush.people)][-1].until > w.now, false)
