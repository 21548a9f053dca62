"""What a host can watch: the request log and metrics. docs/monitoring.md describes them."""
