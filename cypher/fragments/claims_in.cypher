// claims_in(node, entry)
([@entry.claim.id, @entry.about]
  + coalesce(@node.claims, [rest IN split(@node.arguments, '"claim":"')[1..] | split(rest, '"')[0]], []))
