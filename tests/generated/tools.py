import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
OPENAPI = ROOT / "openapi/openapi.json"


def operations():
    paths = json.loads(OPENAPI.read_text("utf-8"))["paths"]
    return [op for path in paths.values() for op in path.values()]


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
