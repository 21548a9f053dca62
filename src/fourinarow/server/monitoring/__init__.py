"""What a host can watch: the request log and metrics. docs/host/monitoring.md describes them."""
