// noted(record)
// A grudge, a change of breakpoint, a chain or a reaction, as the log shows it.
{
  at: @record.at, text: @record.text, npc: @record.holder, about: @record.claim, against: @record.against,
  kind: CASE labels(@record)[0] WHEN 'Stance' THEN 'breakpoint' ELSE toLower(labels(@record)[0]) END
}
