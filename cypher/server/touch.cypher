// Write something, in a transaction that will be rolled back.
CREATE ()
