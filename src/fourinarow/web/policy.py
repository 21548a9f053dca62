"""The Content-Security-Policy: nothing from another origin, and nothing inline but boot.js."""

import base64
import hashlib

from .assets import BOOT_SCRIPT

BOOT_DIGEST = base64.b64encode(hashlib.sha256(BOOT_SCRIPT.encode()).digest()).decode()

CONTENT_SECURITY_POLICY = "; ".join(
    (
        "default-src 'none'",
        f"script-src 'self' 'sha256-{BOOT_DIGEST}' 'wasm-unsafe-eval'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "worker-src 'self'",
        "manifest-src 'self'",
        "form-action 'self'",
        "base-uri 'none'",
    )
)
