"""The HTTP API. Routes stay thin: they read a request, call one module and shape the answer."""
