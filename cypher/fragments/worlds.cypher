// worlds()
// Adds w, for each world in the batch.
UNWIND [key IN keys($worlds) | $worlds[key]] AS w
