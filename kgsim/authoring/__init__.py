"""From a writer's YAML to validated content."""
