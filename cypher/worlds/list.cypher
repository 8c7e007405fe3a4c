// Every finished world. One that is being made or removed has no kgsim_name, and a scratch
// world has an owner.
// :columns name: str
MATCH (world:World) WHERE world.kgsim_name IS NOT NULL AND world.kgsim_owner IS NULL
RETURN world.kgsim_name AS name ORDER BY name
