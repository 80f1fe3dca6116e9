# docker compose --env-file liarsdice.env up --build --detach
name: liarsdice

# Unlike the default driver, this one rotates its files.
x-logging: &logging {driver: local}

x-app: &app
  build: {context: .., dockerfile: deploy/Dockerfile}
  env_file: liarsdice.env
  environment:
    DATABASE_URL: postgresql://liarsdice:${POSTGRES_PASSWORD:?set it in liarsdice.env}@postgres/liarsdice
    REDIS_URL: redis://redis:6379/0
    LIARSDICE_DATA_DIR: /home/liarsdice/data
  ulimits: {nofile: 20000}
  restart: unless-stopped
  logging: *logging
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}

services:
  proxy:
    image: nginx:1.28
    command: sh /deploy/start-in-container.sh
    ports: ["80:80", "443:443"]
    networks: [default, public]
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/liarsdice.conf:/etc/nginx/liarsdice.conf:ro
      - ./nginx/upstreams-compose.conf:/etc/nginx/liarsdice-upstreams.conf:ro
      - ./nginx:/deploy:ro
      - ./tls:/etc/nginx/tls:ro
    restart: unless-stopped
    logging: *logging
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
    # If this container failed, compose would never start those that depend on it.
    command: sh -c 'until liarsdice migrate; do sleep 5; done'
    init: true
    restart: "no"
    depends_on:
      postgres: {condition: service_started}

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: liarsdice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    restart: unless-stopped
    logging: *logging

  # Redis holds nothing that must survive a restart.
  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped
    logging: *logging

networks:
  # Without IPv6 here, Docker relays every IPv6 visitor from one IPv4 address.
  public:
    enable_ipv6: ${PROXY_IPV6:-false}

volumes:
  postgres:
