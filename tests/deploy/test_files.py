"""The deployment files agree with each other, with the package and with their page."""

import re
import tomllib

from degoya.settings import Settings
from tests.deploy.files import DEPLOY, POD, ROOT, SERVICES, image_says, read_yaml, start_command

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
REPLICAS = [service for name, service in SERVICES.items() if name.startswith("replica")]


def address_of(service):
    return service["networks"]["default"]["ipv4_address"]


def test_the_build_sees_all_that_the_wheel_needs():
    let_in = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    needed = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    needed = [*needed, PROJECT["project"]["readme"], "pyproject.toml", "constraints.txt"]
    assert [path for path in needed if path.split("/")[0] not in let_in] == []


def test_the_pod_runs_this_version_as_the_images_own_user():
    user = POD["securityContext"]
    assert image_says("USER") == f"{user['runAsUser']}:{user['runAsGroup']}" != "0:0"
    assert read_yaml("kustomization.yaml")["images"][0]["newTag"] == PROJECT["project"]["version"]


def test_the_proxy_and_the_replicas_know_each_other():
    port = start_command()[-1]
    upstream = re.findall(r"server (\S+)", (DEPLOY / "proxy/replicas.conf").read_text())
    assert upstream == [f"{address_of(replica)}:{port}" for replica in REPLICAS]
    assert len(set(upstream)) == 2
    trusted = {replica["environment"]["FORWARDED_ALLOW_IPS"] for replica in REPLICAS}
    assert trusted == {address_of(SERVICES["proxy"])}
    assert POD["containers"][0]["ports"][0]["containerPort"] == int(port)


def test_compose_and_kubernetes_run_the_same_proxy():
    [sidecar], proxy = POD["initContainers"], SERVICES["proxy"]
    assert (sidecar["image"], sidecar["command"]) == (proxy["image"], proxy["entrypoint"])


def test_every_setting_is_documented():
    page = (ROOT / "docs/operator/reference.md").read_text()
    names = {f.validation_alias or f"DEGOYA_{n.upper()}" for n, f in Settings.model_fields.items()}
    assert sorted(name for name in names if f"| `{name}` |" not in page) == []
