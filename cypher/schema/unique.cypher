// unique(name, label, properties)
// Schema commands take no parameters. These three come from the model, never from content.
CREATE CONSTRAINT @name IF NOT EXISTS FOR (node:@label) REQUIRE (@properties) IS UNIQUE
