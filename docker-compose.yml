# By default, one bot that polls. With COMPOSE_PROFILES=https and DOMAIN in .env, two replicas
# that take webhooks behind Caddy. Run `docker compose down` before changing between the two.
name: whichone

x-settings: &settings
  REDIS_URL: redis://redis:6379/0
  TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
  TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
  WHATSAPP_TOKEN: ${WHATSAPP_TOKEN:-}
  WHATSAPP_PHONE_NUMBER_ID: ${WHATSAPP_PHONE_NUMBER_ID:-}
  WHATSAPP_APP_SECRET: ${WHATSAPP_APP_SECRET:-}
  WHATSAPP_VERIFY_TOKEN: ${WHATSAPP_VERIFY_TOKEN:-}
  WHATSAPP_API_URL: ${WHATSAPP_API_URL:-}
  WHICHONE_OWNERS: ${WHICHONE_OWNERS:-}
  WHICHONE_PUBLIC_URL: ${WHICHONE_PUBLIC_URL:-}
  WHICHONE_SHOP: ${WHICHONE_SHOP:-}
  WHICHONE_SECRET_KEY: ${WHICHONE_SECRET_KEY:-}
  WHICHONE_OLD_SECRET_KEY: ${WHICHONE_OLD_SECRET_KEY:-}
  WHICHONE_RELOAD_SECONDS: ${WHICHONE_RELOAD_SECONDS:-}
  WHICHONE_TELEGRAM_SECONDS: ${WHICHONE_TELEGRAM_SECONDS:-}
  WHICHONE_WHATSAPP_SECONDS: ${WHICHONE_WHATSAPP_SECONDS:-}
  WHICHONE_WEB_ORIGINS: ${WHICHONE_WEB_ORIGINS:-}
  WHICHONE_WEB_COLOR: ${WHICHONE_WEB_COLOR:-}
  WHICHONE_TRUSTED_PROXIES: ${WHICHONE_TRUSTED_PROXIES:-}
  WHICHONE_MODEL_URL: ${WHICHONE_MODEL_URL:-}
  WHICHONE_MODEL: ${WHICHONE_MODEL:-}
  WHICHONE_MODEL_KEY: ${WHICHONE_MODEL_KEY:-}
  WHICHONE_SPEECH_MODEL: ${WHICHONE_SPEECH_MODEL:-}
  WHICHONE_MODEL_DAILY_CALLS: ${WHICHONE_MODEL_DAILY_CALLS:-}
  WHICHONE_LOG_LEVEL: ${WHICHONE_LOG_LEVEL:-}
  WHICHONE_LOG_FORMAT: ${WHICHONE_LOG_FORMAT:-json}
  # Redis and the health check use no proxy, whatever these say.
  HTTPS_PROXY: ${HTTPS_PROXY:-}
  HTTP_PROXY: ${HTTP_PROXY:-}
  NO_PROXY: ${NO_PROXY:-}
  TZ: ${TZ:-}
  # Never published: only another container can reach it.
  WHICHONE_METRICS_HOST: 0.0.0.0
  WHICHONE_METRICS_PORT: "9464"

x-whichone: &whichone
  build: .
  command: serve --host 0.0.0.0 ${CATALOG:+"${CATALOG}"}
  environment: *settings
  volumes:
    # The folder, not the file: editors save by replacing a file, which a file mount would miss.
    - ./catalog:/catalog:ro
    - data:/data
    - key:/key
  depends_on:
    redis:
      condition: service_healthy
  init: true
  restart: unless-stopped
  stop_grace_period: 15s

x-replica: &replica
  <<: *whichone
  profiles: [https]
  environment:
    <<: *settings
    WHICHONE_PUBLIC_URL: ${WHICHONE_PUBLIC_URL:-https://${DOMAIN:-}}
    WHICHONE_WEBHOOK_URL: ${TELEGRAM_BOT_TOKEN:+https://${DOMAIN:-}/telegram}
    # The networks that Docker hands out. No port is published, so only Caddy connects.
    WHICHONE_TRUSTED_PROXIES: 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16

services:
  bot:
    <<: *whichone
    # The empty name is the profile that is on when none is chosen.
    profiles: [""]
    ports:
      - 127.0.0.1:8080:8080

  replica-1: *replica
  replica-2: *replica

  caddy:
    image: caddy:2-alpine
    profiles: [https]
    environment:
      DOMAIN: ${DOMAIN:-}
      REPLICAS: replica-1:8080 replica-2:8080
      # For its certificate. With HTTP_PROXY too, it would reach the replicas through the proxy.
      HTTPS_PROXY: ${HTTPS_PROXY:-}
      NO_PROXY: ${NO_PROXY:-}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    # Each write is on disk before Telegram is told that it may forget the update.
    command: redis-server --appendonly yes --appendfsync always
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      timeout: 3s
      retries: 12
    restart: unless-stopped

volumes:
  certificates:
  data:
  key:
  redis:
