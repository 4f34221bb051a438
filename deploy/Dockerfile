# From the repository's root: docker build -f deploy/Dockerfile -t degoya:0.3.0 .
FROM python:3.14-slim-trixie AS python

FROM python AS build
COPY . /source
RUN python -m venv /opt/degoya \
 && /opt/degoya/bin/pip install --no-cache-dir -c /source/constraints.txt /source

FROM python
COPY --from=build /opt/degoya /opt/degoya
ENV PATH=/opt/degoya/bin:$PATH PYTHONUNBUFFERED=1
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=5s --start-period=60s \
  CMD ["python", "-c", "import sys, urllib.request as r; r.urlopen(sys.argv[1])", "http://127.0.0.1:8000/readyz"]
ENTRYPOINT ["degoya"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
