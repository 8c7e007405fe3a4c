// recorded(w, account, number)
// The properties that every piece of evidence takes from its account.
world: w.name, id: @account.holder + '/' + @account.claim + '/' + toString(@number), number: @number,
name: @account.name, holder: @account.holder, source: @account.source, at: @account.at, action: w.action,
place: @account.place, changed: @account.changed, line: @account.line, said_to: @account.said_to,
liar: @account.liar, document: @account.document, confessed: @account.confessed, hinted: @account.hinted
