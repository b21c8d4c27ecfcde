# For `nonet up` on this machine, whose one port has the metrics of all three services:
#   prometheus --config.file=deploy/prometheus/local.yml --web.listen-address=127.0.0.1:9090
global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: nonet
    static_configs:
      - targets: ["127.0.0.1:8080"]
