groups:
  - name: nonet
    rules:
      - alert: NonetServiceDown
        expr: up{job=~"nonet.*"} == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.job }} at {{ $labels.instance }} does not answer"
          description: Start it again. It carries on where it stopped.

      - alert: NonetNoWorkers
        expr: nonet_workers == 0
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No worker is running
          description: Nothing is solved until one is started with nonet worker.

      # Long enough for a chunk of very hard puzzles to be rated.
      - alert: NonetCollectionStalled
        expr: nonet_longest_stall_seconds > 30 * 60
        labels:
          severity: warning
        annotations:
          summary: A collection has not moved for {{ $value | humanizeDuration }}
          description: nonet status shows which one, and what it waits for.

      # One large file raises the backlog at once, and then it falls. This needs it to have risen twice in a row.
      - alert: NonetBacklogGrowing
        expr: >-
          nonet_backlog_puzzles > nonet_backlog_puzzles offset 15m
          and nonet_backlog_puzzles offset 15m > nonet_backlog_puzzles offset 30m
        for: 15m
        labels:
          severity: warning
        annotations:
          summary: The backlog keeps growing, and is {{ $value | humanize }} puzzles
          description: Puzzles arrive faster than they are solved. Add workers.

      # Broken puzzles are verdicts, not errors of the pipeline.
      - alert: NonetErrors
        expr: sum by (kind) (increase(nonet_errors_total{kind!="unsolved"}[10m])) > 0
        labels:
          severity: warning
        annotations:
          summary: The pipeline reports errors of the kind {{ $labels.kind }}
          description: The dashboard's overview lists each with its place and cause.
