# Two replicas and their Redis. Put APP_ID, WEBHOOK_SECRET and PRIVATE_KEY in .env, then: docker compose up --build
# The replicas listen on ports 3000 and 3001 of this machine. Point your HTTPS proxy at both.
x-replica: &replica
  build: .
  env_file: .env
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    REDIS_URL: redis://redis:6379
  depends_on:
    - redis
  read_only: true
  restart: unless-stopped
  # The server drains for up to 25 seconds.
  stop_grace_period: 30s

services:
  # A service for each replica, because replicas of one service can both try for the same port of a range.
  dejabug:
    <<: *replica
    ports:
      - 127.0.0.1:3000:3000

  dejabug-2:
    <<: *replica
    ports:
      - 127.0.0.1:3001:3000

  redis:
    image: redis:7-alpine
    # Nothing is saved: after a restart, a sweep finds whatever was in the queue.
    command: [redis-server, --save, '', --maxmemory-policy, noeviction]
    restart: unless-stopped
