"""The deployment files, read as their tools would read them."""

import json

import yaml

from tests.support.programs import ROOT

DEPLOY = ROOT / "deploy"


def read_yaml(name):
    return yaml.safe_load((DEPLOY / name).read_text())


def image_says(instruction):
    """The argument of the Dockerfile's last such instruction."""
    lines = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "").splitlines()
    return [line.split(" ", 1)[1] for line in lines if line.startswith(f"{instruction} ")][-1]


def start_command():
    return json.loads(image_says("ENTRYPOINT")) + json.loads(image_says("CMD"))


def health_check():
    return json.loads(image_says("HEALTHCHECK").partition("CMD")[2])


SERVICES = read_yaml("compose.yaml")["services"]
POD = read_yaml("kubernetes/deployment.yaml")["spec"]["template"]["spec"]
