FROM python:3.13-slim

WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot/
COPY engine engine/
COPY locales locales/
RUN pip install --no-cache-dir --constraint constraints.txt .

RUN useradd --uid 10001 --create-home whichone \
    && install -d -o whichone -m 700 /data /key
USER 10001
# CATALOG is relative to this folder.
WORKDIR /catalog
ENV WHICHONE_DATA_DIR=/data XDG_CONFIG_HOME=/key PYTHONUNBUFFERED=1
VOLUME ["/data", "/key"]
EXPOSE 8080

HEALTHCHECK --interval=15s --timeout=5s --start-period=2m \
  CMD ["python3", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8080); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["whichone"]
CMD ["serve", "--host", "0.0.0.0"]
