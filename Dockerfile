# The service alone. docker-compose.yml gives it a Neo4j.
FROM python:3.12-slim
COPY . /source
RUN pip install --no-cache-dir /source && rm -r /source && useradd --create-home kgsim && mkdir /content
USER kgsim
EXPOSE 17700
ENTRYPOINT ["kgsim", "serve", "--host", "0.0.0.0", "--content", "/content"]
