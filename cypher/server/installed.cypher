// kgsim's own indexes. Each constraint has one of the same name.
// :columns name online
SHOW INDEXES YIELD name, state WHERE name STARTS WITH 'kgsim_'
RETURN name, state = 'ONLINE' AS online
