# The fixed name keeps the same volume in use if this folder is moved or renamed.
name: faro

services:
  faro:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    logging:
      driver: local  # It rotates the log.
    volumes:
      - data:/data

volumes:
  data:
