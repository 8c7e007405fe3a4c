# The service alone. docker-compose.yml gives it a Neo4j, and also runs Dask from this image.
FROM python:3.12-slim
ARG EXTRAS=
COPY . /source
RUN pip install --no-cache-dir "/source${EXTRAS:+[$EXTRAS]}" && rm -r /source && useradd --create-home kgsim && mkdir /content
USER kgsim
EXPOSE 17700
ENTRYPOINT ["kgsim", "serve", "--host", "0.0.0.0", "--content", "/content"]
