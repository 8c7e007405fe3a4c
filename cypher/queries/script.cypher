// The world's lines, documents, stock phrases, rules of conduct and kinds of claim.
// :param scope => 1
// :columns scripts lines documents kinds
RETURN COLLECT { @each(script, Script) RETURN [script.id, script.definition] } AS scripts,
       COLLECT { @each(line, Line) RETURN [line.id, line.definition] } AS lines,
       COLLECT { @each(document, Document) RETURN [document.id, document.definition] } AS documents,
       COLLECT { @each(kind, ClaimKind) RETURN [kind.id, kind.definition] } AS kinds
