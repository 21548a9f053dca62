"""A bot's side of online play. It knows a server only by the protocol in docs/program/api.md."""
