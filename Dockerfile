FROM python:3.15-slim

COPY . /src
RUN python -m venv /opt/faro \
    && /opt/faro/bin/pip install --no-cache-dir --only-binary :all: -c /src/constraints.txt /src
RUN useradd --uid 10001 faro && install -d -o faro -m 700 /data

# Faro keeps .env, the database and the backups in the folder where it runs.
ENV PATH=/opt/faro/bin:$PATH
USER faro
WORKDIR /data
VOLUME /data
ENTRYPOINT ["faro"]
CMD ["run"]
