# A server, and workers that read the pages of batches from NATS. See docs/docker.md.
name: porthole

x-porthole: &porthole
  build:
    context: ..
    dockerfile: packaging/Dockerfile
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt:
    - no-new-privileges:true
    - seccomp=./seccomp.json
  # Longer than a page, or the server's draining, may take.
  stop_grace_period: 45s

services:
  server:
    <<: *porthole
    ports: ["127.0.0.1:8000:8000"]
    secrets: [porthole_keys]

  worker:
    <<: *porthole
    command: [worker, --queue, "nats://nats:4222"]
    deploy:
      replicas: 2
    # The image's check is the server's; a worker has no port.
    healthcheck:
      disable: true
    depends_on:
      nats:
        condition: service_healthy

  nats:
    image: nats:2-alpine
    command: [--jetstream, --store_dir, /data, --http_port, "8222"]
    restart: unless-stopped
    # Whoever reaches this port can submit jobs and read results.
    ports: ["127.0.0.1:4222:4222"]
    volumes: ["queue:/data"]
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8222/healthz"]
      interval: 5s

secrets:
  porthole_keys:
    environment: SERVER_KEYS

volumes:
  queue:
