# Both secrets come from your environment or an .env file; see docs/running.md.
name: wordprint

x-wordprint: &wordprint
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp, "/home/wordprint:uid=10001"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file:
    - path: .env
      required: false
  environment:
    WORDPRINT_API_KEYS: ${WORDPRINT_API_KEYS:?set it to workspace:key}
    WORDPRINT_REDIS_URL: redis://:${REDIS_PASSWORD:?set it to a long string of letters and digits}@redis:6379/0
  depends_on:
    redis:
      condition: service_healthy

services:
  api:
    <<: *wordprint
    command: [api, --host, 0.0.0.0, --port, "8000"]
    ports: ["${WORDPRINT_LISTEN:-127.0.0.1:8000}:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 15s
      start_period: 30s

  worker:
    <<: *wordprint
    command: [worker]
    healthcheck:
      test: [CMD, wordprint, worker, --check]
      interval: 30s
      start_period: 60s

  redis:
    image: redis:8.8
    user: redis
    restart: unless-stopped
    cap_drop: [ALL]
    command:
      [redis-server, --appendonly, "yes", --appendfsync, always, --save, "", --maxmemory, "${REDIS_MEMORY:-4gb}",
       --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 10m

volumes:
  redis:
