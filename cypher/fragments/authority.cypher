// authority(source)
// What was seen beats what was read or known, then what was told, then what was overheard.
CASE @source WHEN 'witnessed' THEN 3 WHEN 'told' THEN 1 WHEN 'overheard' THEN 0 ELSE 2 END
