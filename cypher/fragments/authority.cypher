// authority(source)
// What was seen beats what was known or read, which beats what was told.
CASE @source WHEN 'witnessed' THEN 3 WHEN 'background', 'institutional' THEN 2 ELSE 1 END
