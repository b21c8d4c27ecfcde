apiVersion: 1

providers:
  - name: Nonet
    type: file
    options:
      path: /var/lib/grafana/dashboards
