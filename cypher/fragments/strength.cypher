// strength(basis)
// How well a belief stands up to one that it cannot hold along with. To know a thing at first hand
// is as good as to see it. Other standing knowledge yields to a document, and a suspicion is hearsay.
[source IN [coalesce(@basis.standing, @basis.source)] | CASE
  WHEN @basis.grade = 'direct' THEN 3
  WHEN @basis.grade = 'suspects' AND source <> 'overheard' THEN 1
  WHEN source IN ['background', 'institutional'] THEN 1.75
  ELSE @authority(source) END][0]
