# Lay this over compose.yaml to serve HTTPS on port 443.
services:
  proxy:
    volumes:
      - ./proxy/https.conf:/etc/proxy/listen.conf:ro
      - ./tls.crt:/etc/proxy/tls.crt:ro
      - ./tls.key:/etc/proxy/tls.key:ro
    ports: !override
      - 443:8443
