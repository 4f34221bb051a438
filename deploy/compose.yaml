# PostgreSQL and two replicas behind nginx. See docs/operator/README.md.
name: degoya

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536

x-replica: &replica
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://degoya@postgres/degoya
    # Apart from the URL, so that it needs no escaping.
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set it in deploy/.env}
    FORWARDED_ALLOW_IPS: 172.29.77.10
    # Imports are saved to a temporary file, and /tmp is memory.
    TMPDIR: /var/tmp
  volumes: [/var/tmp]
  stop_grace_period: 20s
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17.6
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_USER: degoya
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=degoya]
      interval: 2s
      retries: 60

  replica-1:
    <<: *replica
    networks:
      default:
        ipv4_address: 172.29.77.11

  replica-2:
    <<: *replica
    networks:
      default:
        ipv4_address: 172.29.77.12

  proxy:
    <<: *confined
    image: nginx:1.28.0
    user: "101:101"
    entrypoint: [nginx, -e, stderr, -p, /tmp, -c, /etc/proxy/nginx.conf]
    volumes:
      - ./proxy/nginx.conf:/etc/proxy/nginx.conf:ro
      - ./proxy/replicas.conf:/etc/proxy/replicas.conf:ro
      - ./proxy/http.conf:/etc/proxy/listen.conf:ro
      # Answers wait here for slow readers.
      - /var/tmp
    ports:
      - 127.0.0.1:8000:8080
    networks:
      default:
        ipv4_address: 172.29.77.10

# Fixed addresses: nginx finds a replica again after it is replaced, and replicas know whose
# X-Forwarded-For to believe.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          ip_range: 172.29.77.128/25

volumes:
  postgres:
