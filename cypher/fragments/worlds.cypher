// worlds()
// Each world in the batch.
// :gives w
UNWIND [key IN keys($worlds) | $worlds[key]] AS w
