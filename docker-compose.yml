# Optional: Neo4j in Docker, in place of kgsim's own server. See docs/server.md.
services:
  neo4j:
    image: neo4j:5.26.30-community
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    environment:
      NEO4J_AUTH: "neo4j/${NEO4J_PASSWORD:?set it to a password of 8 or more characters}"
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_memory_heap_max__size: 1g
    volumes:
      - worlds:/data
    healthcheck:
      test: ["CMD", "wget", "--quiet", "--output-document=/dev/null", "http://localhost:7474"]
      interval: 5s
      timeout: 5s
      retries: 24

volumes:
  worlds:
