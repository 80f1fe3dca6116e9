# Use this as /etc/prometheus/prometheus.yml, or add its job to your own.
scrape_configs:
  - job_name: liarsdice
    scrape_interval: 15s
    authorization:
      # This file holds LIARSDICE_METRICS_TOKEN. The path is relative to this file's folder.
      credentials_file: liarsdice-token
    static_configs:
      # From a container on the compose network, these are web-1:8000 and web-2:8000.
      - targets: ["127.0.0.1:8001", "127.0.0.1:8002"]
