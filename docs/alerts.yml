# Example Prometheus rules for a scrape job named "anyhook". operations.md says what to do about each alert.
groups:
  - name: anyhook
    rules:
      - alert: AnyhookDown
        expr: up{job="anyhook"} == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} does not answer scrapes."

      - alert: AnyhookProcessFailing
        expr: increase(anyhook_process_replacements_total[15m]) > 0 or anyhook_process_up == 0
        for: 1m
        labels: { severity: ticket }
        annotations:
          summary: "Process {{ $labels.process }} of {{ $labels.instance }} has ended or is stuck."

      - alert: AnyhookRefusingEvents
        expr: increase(anyhook_ingest_refusals_total{status="503"}[5m]) > 0
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} answered 503 to senders, and some never send again."

      - alert: AnyhookDatabaseDown
        expr: anyhook_database_up == 0 or anyhook_database_writable == 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} cannot write to its database, so nothing is being delivered."

      - alert: AnyhookSpoolNotDraining
        expr: anyhook_spool_age_seconds > 300 and anyhook_database_up == 1 or anyhook_spool_up == 0
        for: 5m
        labels: { severity: page }
        annotations:
          summary: "The spool of {{ $labels.instance }} is stuck or cannot be read."

      - alert: AnyhookSpoolFileSetAside
        expr: anyhook_spool_set_aside > 0
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} has spool files that it could not read back."

      - alert: AnyhookArchivingFailing
        expr: max by (job) (avg_over_time(anyhook_archiving_failing[30m])) > 0.25
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: "Bodies are not reaching the bucket, so the database is growing."

      - alert: AnyhookSlowAcknowledgements
        expr: |
          histogram_quantile(0.99, rate(anyhook_acknowledgement_seconds_bucket[5m])) > 1
            or anyhook_recent_acknowledgement_p99_seconds > 1
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: "The slowest 1% of senders wait more than a second for their answer."

      - alert: AnyhookSlowDeliveries
        expr: max by (job) (anyhook_recent_delivery_lag_p99_seconds) > 60
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: "New events wait more than a minute for their first attempt."

      - alert: AnyhookBacklog
        expr: max by (job) (anyhook_backlog_age_seconds) > 300
        for: 10m
        labels: { severity: page }
        annotations:
          summary: "A delivery has been due for {{ $value | humanizeDuration }}."

      - alert: AnyhookSweepStopped
        # On Cloudflare, where a sweep comes every 15 minutes, use 2100.
        expr: time() - max by (job) (anyhook_last_sweep_timestamp_seconds) > 120
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "No process is sweeping, so retries and clean-up may have stopped."
