# The whole service on one Linux machine. Run ./configure.sh first: see docs/deployment.md.
name: splat-fighter

x-service: &service
  restart: unless-stopped
  logging: { driver: local }

x-stores: &stores
  TEMPORAL_ADDRESS: temporal:7233
  S3_BUCKET: blobs
  S3_ENDPOINT: http://seaweedfs:8333
  AWS_ACCESS_KEY_ID: splat-fighter
  AWS_SECRET_ACCESS_KEY: ${S3_SECRET:?run ./configure.sh}

x-database: &database
  DATABASE_URL: postgresql://splat_fighter:${DATABASE_PASSWORD:?run ./configure.sh}@postgres/splat_fighter

x-own: &own
  <<: *service
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    temporal-namespace: { condition: service_completed_successfully }
    bucket: { condition: service_completed_successfully }

x-settings: &settings
  type: bind
  source: ./private/settings.json
  target: /data/settings.json
  read_only: true
  bind: { create_host_path: false }

services:
  caddy:
    <<: *service
    image: caddy:2.11
    environment:
      DOMAIN: ${DOMAIN:?run ./configure.sh}
    ports: ["80:80", "443:443", "443:443/udp"]
    networks: [front]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  site:
    <<: *own
    build: { context: .., dockerfile: deploy/Dockerfile, target: site }
    command: [start, --only, site, --host, 0.0.0.0, --public-url, "https://${DOMAIN}"]
    environment:
      <<: [*stores, *database]
      AUTH_SECRET: ${AUTH_SECRET:?run ./configure.sh}
      SPLAT_FIGHTER_METRICS_TOKEN: ${METRICS_TOKEN:?run ./configure.sh}
    networks: [front, default]
    volumes: [*settings]
    deploy: { replicas: 2 }

  worker:
    <<: *own
    build: { context: .., dockerfile: deploy/Dockerfile, target: worker }
    command: [start, --only, worker, --public-url, "https://${DOMAIN}"]
    environment:
      <<: [*stores, *database]
    volumes: [*settings, "models:/models"]

  gpu-worker:
    <<: *own
    profiles: [gpu]
    build: { context: .., dockerfile: deploy/Dockerfile, target: gpu-worker }
    environment:
      <<: *stores
      # For SAM 3, if .env has one.
      HF_TOKEN:
      # A volume that all of them share, so that they take turns on a card.
      SPLAT_FIGHTER_GPU_LOCKS: /toolchain
    # The first start compiles the kernels into /toolchain.
    volumes: ["models:/models", "gpu-toolchain:/toolchain"]
    shm_size: 2gb
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

  postgres:
    <<: *service
    image: postgres:18
    command: [postgres, -c, max_connections=400]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run ./configure.sh}
    configs: [{ source: databases, target: /docker-entrypoint-initdb.d/databases.sql }]
    volumes: ["postgres:/var/lib/postgresql"]
    shm_size: 256mb
    healthcheck:
      # Over TCP, because the server that makes the databases listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 5s
      retries: 30

  temporal-schema:
    image: &temporal-tools temporalio/admin-tools:1.31.0
    depends_on:
      postgres: { condition: service_healthy }
    environment:
      SQL_PASSWORD: ${TEMPORAL_PASSWORD:?run ./configure.sh}
    entrypoint: [sh, -euc]
    command:
      - |
        upgrade() {
          tool="temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u temporal --db $$1"
          $$tool setup-schema -v 0.0
          $$tool update-schema -d "/etc/temporal/schema/postgresql/v12/$$2/versioned"
        }
        upgrade temporal temporal
        upgrade temporal_visibility visibility

  temporal:
    <<: *service
    image: temporalio/server:1.31.0
    depends_on:
      temporal-schema: { condition: service_completed_successfully }
    environment:
      DB: postgres12
      DB_PORT: 5432
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${TEMPORAL_PASSWORD}
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/dynamic.yaml
    configs: [{ source: temporal, target: /etc/temporal/dynamic.yaml }]

  temporal-namespace:
    image: *temporal-tools
    depends_on: [temporal]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    entrypoint: [sh, -euc]
    command:
      - |
        for try in $$(seq 60); do
          temporal operator namespace describe --namespace default && exit
          temporal operator namespace create --namespace default --retention 72h || true
          sleep 2
        done
        exit 1

  seaweedfs:
    <<: *service
    image: &seaweedfs chrislusf/seaweedfs:4.18
    # Only the S3 port asks for a key, so the other parts stay on the container's loopback.
    entrypoint: [weed]
    command:
      - server
      - -dir=/data
      - -ip=127.0.0.1
      - -master.telemetry=false
      - -master.peers=none
      - -master.volumeSizeLimitMB=1024
      - -volume.max=0
      - -filer
      - -s3
      - -s3.ip.bind=0.0.0.0
      - -s3.port.iceberg=0
      - -s3.config=/etc/s3.json
    configs: [{ source: s3, target: /etc/s3.json }]
    volumes: ["blobs:/data"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]
      interval: 5s
      retries: 30

  bucket:
    image: *seaweedfs
    network_mode: service:seaweedfs
    depends_on:
      seaweedfs: { condition: service_healthy }
    entrypoint: [sh, -euc]
    command:
      - |
        ask() { echo "$$1" | weed shell -master=127.0.0.1:9333; }
        exists() { ask s3.bucket.list | grep -qw blobs; }
        exists || { ask 's3.bucket.create -name blobs' && exists; }

  coturn:
    <<: *service
    image: coturn/coturn:4
    # Docker would forward each of the relay's ports on its own.
    network_mode: host
    command: [-c, /etc/turnserver.conf]
    configs: [{ source: coturn, target: /etc/turnserver.conf }]

  livekit:
    <<: *service
    image: livekit/livekit-server:v1.13.5
    command: [--config, /etc/livekit.yaml]
    configs: [{ source: livekit, target: /etc/livekit.yaml }]
    ports: ["7881:7881", "7882:7882/udp"]
    networks: [front]

configs:
  databases:
    content: |
      CREATE ROLE splat_fighter LOGIN PASSWORD '${DATABASE_PASSWORD}';
      CREATE DATABASE splat_fighter OWNER splat_fighter;
      CREATE ROLE temporal LOGIN PASSWORD '${TEMPORAL_PASSWORD}';
      CREATE DATABASE temporal OWNER temporal;
      CREATE DATABASE temporal_visibility OWNER temporal;
  temporal:
    content: "{}"
  s3:
    content: |
      {
        "identities": [{
          "name": "splat-fighter",
          "credentials": [{ "accessKey": "splat-fighter", "secretKey": "${S3_SECRET}" }],
          "actions": ["Read:blobs", "Write:blobs", "List:blobs", "Tagging:blobs"]
        }]
      }
  coturn:
    content: |
      realm=${DOMAIN}
      external-ip=${PUBLIC_ADDRESS:?run ./configure.sh}
      use-auth-secret
      static-auth-secret=${TURN_SECRET:?run ./configure.sh}
      min-port=49160
      max-port=49999
      max-bps=64000
      user-quota=12
      log-file=stdout
      no-cli
      no-tls
      no-dtls
      no-tcp-relay
      no-multicast-peers
      # A player must not reach this machine's own networks through the relay.
      denied-peer-ip=0.0.0.0-0.255.255.255
      denied-peer-ip=10.0.0.0-10.255.255.255
      denied-peer-ip=100.64.0.0-100.127.255.255
      denied-peer-ip=127.0.0.0-127.255.255.255
      denied-peer-ip=169.254.0.0-169.254.255.255
      denied-peer-ip=172.16.0.0-172.31.255.255
      denied-peer-ip=192.168.0.0-192.168.255.255
      denied-peer-ip=::1
      denied-peer-ip=::ffff:0.0.0.0-::ffff:255.255.255.255
      denied-peer-ip=fc00::-febf:ffff:ffff:ffff:ffff:ffff:ffff:ffff
  livekit:
    content: |
      port: 7880
      keys: { site: "${LIVEKIT_SECRET:?run ./configure.sh}" }
      rtc:
        tcp_port: 7881
        udp_port: 7882
        node_ip: ${PUBLIC_ADDRESS}
        use_external_ip: false
        # Without these it would name public ones.
        stun_servers: ["${DOMAIN}:3478"]

networks:
  # The site believes X-Forwarded-For from here.
  front:
    ipam:
      config: [{ subnet: "${FRONT_NETWORK:?run ./configure.sh}" }]

volumes:
  blobs:
  certificates:
  gpu-toolchain:
  models:
  postgres:
