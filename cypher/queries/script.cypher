// The world's lines, documents, stock phrases, rules of conduct and kinds of claim.
// :param scope => 1
// :columns script society stage lines documents kinds
@find(script, Script, $scope, 'script')
@find(society, Script, $scope, 'society')
@find(stage, Script, $scope, 'stage')
RETURN script.definition AS script, society.definition AS society, stage.definition AS stage,
       COLLECT { @each(line, Line) RETURN [line.id, line.definition] } AS lines,
       COLLECT { @each(document, Document) RETURN [document.id, document.definition] } AS documents,
       COLLECT { @each(kind, ClaimKind) RETURN [kind.id, kind.definition] } AS kinds
