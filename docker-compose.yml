name: whichone

services:
  bot:
    build: .
    command: serve --host 0.0.0.0 ${CATALOG:+"${CATALOG}"}
    environment:
      REDIS_URL: redis://redis:6379/0
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      WHICHONE_SECRET_KEY: ${WHICHONE_SECRET_KEY:-}
      WHICHONE_RELOAD_SECONDS: ${WHICHONE_RELOAD_SECONDS:-}
    ports:
      - 127.0.0.1:8080:8080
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

  redis:
    image: redis:7-alpine
    command: redis-server --appendonly yes
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      timeout: 3s
      retries: 12
    restart: unless-stopped

volumes:
  data:
  key:
  redis:
