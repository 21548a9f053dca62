"""Write the scripts' types for the API and the socket. With --check, fail if they are stale."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from fourinarow.server.app import ROUTERS
from fourinarow.server.realtime.protocol import ClientMessage, ServerMessage
from fourinarow.server.routes.errors import PROBLEMS

ROOT = Path(__file__).parents[1]
OUTPUT = "src/fourinarow/web/js/generated/api.d.ts"
UNIONS: dict[str, Any] = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage}
BANNER = "// Generated from the server's models by `python -m tools.generate_types`. Do not edit."


def schemas() -> dict[str, Any]:
    """Every model that a route or the socket uses, by name."""
    api = FastAPI(responses=PROBLEMS)
    for router in ROUTERS:
        api.include_router(router)
    found: dict[str, Any] = {}
    for name, union in UNIONS.items():
        schema = TypeAdapter(union).json_schema(ref_template="#/components/schemas/{model}")
        found |= schema.pop("$defs") | {name: schema | {"title": name}}
    found |= api.openapi()["components"]["schemas"]
    for schema in found.values():
        for field in schema.get("properties", {}).values():
            field.pop("title", None)  # or each field would become a type of its own
    return dict(sorted(found.items()))


def run_node_tool(*command: str, text: str) -> str:
    done = subprocess.run(
        ["npx", "--no-install", *command],
        input=text,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        cwd=ROOT,
        check=True,
    )
    return done.stdout


def declarations() -> str:
    models = schemas()
    root = {
        "title": "Model",
        "anyOf": [{"$ref": f"#/components/schemas/{name}"} for name in models],
        "components": {"schemas": models},
    }
    options = ("--no-additionalProperties", f"--bannerComment={BANNER}")
    types = run_node_tool("json2ts", *options, text=json.dumps(root))
    return run_node_tool("biome", "format", f"--stdin-file-path={OUTPUT}", text=types)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    is_check, file = parser.parse_args().check, ROOT / OUTPUT
    if not is_check:
        file.write_text(declarations(), encoding="utf-8")
    elif file.read_text(encoding="utf-8") != declarations():
        sys.exit(f"{OUTPUT} is stale: run `python -m tools.generate_types`")


if __name__ == "__main__":
    main()
