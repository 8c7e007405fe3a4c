// trust(from, to)
coalesce([(@from)-[tie:TRUSTS]->(@to) | tie.trust][0], @from.outlook[0], 0)
