// authority(source)
// What was seen beats what was read, found or known, then what was told, then the rest.
CASE @source WHEN 'witnessed' THEN 3 WHEN 'told' THEN 1 WHEN 'overheard' THEN 0 WHEN 'implied' THEN 0 ELSE 2 END
