# A server with many tables, behind Caddy. Its settings are in .env: see example.env.
name: down-to-one

services:
  game:
    image: ${DOWN_TO_ONE_IMAGE:-localhost/down-to-one}
    build:
      context: ../..
      dockerfile: Containerfile
    command:
      - serve
      - --tables=${DOWN_TO_ONE_TABLES:-100}
      - --data=/var/lib/down-to-one
      - --host=0.0.0.0
      - --port=8765
      - --public-url=https://${DOWN_TO_ONE_DOMAIN:?copy example.env to .env, and put your domain in it}
      # Caddy comes from the gateway.
      - --trust-proxy=172.30.87.1
    environment:
      DOWN_TO_ONE_KEY: ${DOWN_TO_ONE_KEY:-}
    volumes:
      - tables:/var/lib/down-to-one
    # No port is published, so only this machine reaches the server.
    networks:
      private:
        ipv4_address: 172.30.87.2
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    logging:
      driver: local

  caddy:
    image: docker.io/library/caddy:2
    # Through a published port, Docker's own proxy can give every visitor the same address, above all over
    # IPv6. They would then share one limit on new tables and on wrong codes.
    network_mode: host
    environment:
      DOWN_TO_ONE_DOMAIN: ${DOWN_TO_ONE_DOMAIN:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    restart: unless-stopped
    cap_drop: [ALL]
    # The second lets it read a Caddyfile that is private to you.
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE]
    security_opt: ["no-new-privileges:true"]
    ulimits:
      nofile: 65536
    logging:
      driver: local

networks:
  private:
    ipam:
      config:
        - subnet: 172.30.87.0/28
          gateway: 172.30.87.1

volumes:
  tables:
  certificates:
