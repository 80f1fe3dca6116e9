# docker compose --env-file liarsdice.env up --build --detach
name: liarsdice

x-app: &app
  build: {context: .., dockerfile: deploy/Dockerfile}
  env_file: liarsdice.env
  environment:
    DATABASE_URL: postgresql://liarsdice:${POSTGRES_PASSWORD:?set it in liarsdice.env}@postgres/liarsdice
    REDIS_URL: redis://redis:6379/0
    LIARSDICE_DATA_DIR: /home/liarsdice/data
  ulimits: {nofile: 20000}
  restart: unless-stopped
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}

services:
  proxy:
    image: nginx:1.28
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/liarsdice.conf:/etc/nginx/liarsdice.conf:ro
      - ./nginx/upstreams-compose.conf:/etc/nginx/liarsdice-upstreams.conf:ro
      - ./tls:/etc/nginx/tls:ro
    restart: unless-stopped
    # nginx looks up the web containers' addresses only when it starts.
    depends_on:
      web-1: {condition: service_started, restart: true}
      web-2: {condition: service_started, restart: true}

  web-1: *app
  web-2: *app

  worker:
    <<: *app
    command: celery -A liarsdice_site worker

  beat:
    <<: *app
    command: celery -A liarsdice_site beat

  migrate:
    <<: *app
    command: liarsdice migrate
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: liarsdice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username liarsdice
      interval: 2s
      retries: 30
    restart: unless-stopped

  # Redis holds nothing that must survive a restart.
  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  postgres:
