// The world's lines, documents, stock phrases, rules of conduct and kinds of claim.
// :param scope => 1
// :param as_of => null
// :columns scripts lines documents kinds
RETURN COLLECT {
         @each(script, Script) AND coalesce(script.added_at <= $as_of, true)
         RETURN [script.id, script.definition]
       } AS scripts,
       COLLECT { @each(line, Line) AND line.retired IS NULL RETURN [line.id, line.definition] } AS lines,
       COLLECT {
         @each(document, Document) AND (document.retired IS NULL OR $as_of IS NOT NULL)
         RETURN [document.id, document.definition]
       } AS documents,
       COLLECT { @each(kind, ClaimKind) RETURN [kind.id, kind.definition] } AS kinds
