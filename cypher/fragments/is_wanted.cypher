// is_wanted(node, entry)
// Whether an entry of the log passes the filter $only.
(($only.kinds = [] OR @entry.kind IN $only.kinds)
  AND ($only.claim IS NULL OR $only.claim IN @claims_in(@node, @entry))
  AND ($only.place IS NULL OR $only.place IN @places_in(@node, @entry))
  AND ($only.npc IS NULL OR $only.npc IN @people_in(@node, @entry)))
