// receipt(world)
// Lets a caller who never hears back from its commit find out whether it went through.
SET @world.kgsim_receipts = (coalesce(@world.kgsim_receipts, []) + $receipt)[-32..]
