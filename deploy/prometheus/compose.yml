# For docker-compose.yml.
global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: nonet-results
    static_configs:
      - targets: ["results:8080"]

  - job_name: nonet-ingest
    static_configs:
      - targets: ["ingest:8081"]

  # The name has one address for each worker, however many --scale asks for.
  - job_name: nonet-worker
    dns_sd_configs:
      - names: [worker]
        type: A
        port: 8082
        refresh_interval: 10s
