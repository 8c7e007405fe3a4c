// Every finished world. One that is being made or removed has no kgsim_name.
MATCH (world:World) WHERE world.kgsim_name IS NOT NULL
RETURN world.kgsim_name AS name ORDER BY name
