// Waiting events have happened. Each waits again from `due`, or is done.
// :rows triggers => [{scope: 1, id: 'brawl', due: null, fired: 1}]
UNWIND $triggers AS row
@find(trigger, Trigger, row.scope, row.id)
SET trigger.due = row.due, trigger.fired = row.fired
