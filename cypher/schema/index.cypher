// index(name, label, properties)
CREATE INDEX @name IF NOT EXISTS FOR (node:@label) ON (@properties)
