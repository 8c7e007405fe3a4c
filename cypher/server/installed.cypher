// kgsim's own indexes. Each constraint has one of the same name.
// :columns name: str, online: bool
SHOW INDEXES YIELD name, state WHERE name STARTS WITH 'kgsim_'
RETURN name, state = 'ONLINE' AS online
