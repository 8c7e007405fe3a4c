# Optional: Neo4j in Docker, in place of kgsim's own server, the service, and a Dask cluster.
# See docs/shipping.md and docs/testing.md. Set NEO4J_PASSWORD, and point kgsim at the database
# with NEO4J_URI=bolt://localhost:7687. The service takes KGSIM_TOKEN, and a folder in KGSIM_CONTENT.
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

  service:
    build: .
    profiles: [service]
    depends_on:
      neo4j:
        condition: service_healthy
    ports:
      - "127.0.0.1:17700:17700"
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: "${NEO4J_PASSWORD}"
      KGSIM_TOKEN: "${KGSIM_TOKEN:-}"
    volumes:
      - "${KGSIM_CONTENT:-./content/worlds}:/content:ro"
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://localhost:17700/v1/health')"]
      interval: 5s
      timeout: 5s
      start_period: 3m

  scheduler:
    build: &with-dask
      context: .
      args: {EXTRAS: all}
    profiles: [cluster]
    entrypoint: [dask, scheduler, --no-dashboard]
    ports:
      - "127.0.0.1:8786:8786"

  # Each worker starts a Neo4j of its own, on its first task.
  worker:
    build: *with-dask
    profiles: [cluster]
    entrypoint: [dask, worker, "tcp://scheduler:8786", --nthreads, "1", --memory-limit, "0", --no-dashboard]
    depends_on: [scheduler]
    deploy:
      replicas: 2

volumes:
  worlds:
