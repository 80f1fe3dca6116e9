"""The files in deploy/, with only their ports, their users and their paths changed."""

import re
import shlex
import shutil
from pathlib import Path

from .processes import Process, free_port
from .services import NGINX, new_certificate
from .sites import PROGRAMS

DEPLOY = Path(__file__).parents[2] / "deploy"


def changed(text, changes):
    return re.sub("|".join(map(re.escape, changes)), lambda found: changes[found[0]], text)


def command_of(unit, port=None):
    text = (DEPLOY / f"systemd/liarsdice-{unit}.service").read_text()
    line = re.search("^ExecStart=(.*)", text, re.M)[1]
    return shlex.split(changed(line, {"/opt/liarsdice/bin": str(PROGRAMS), "%i": str(port)}))


class Nginx(Process):
    """It starts as the container's does. `ipv6` is whether the kernel seems to have that."""

    def __init__(self, folder, web_ports, ipv6=False):
        port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{port}"
        shipped = shutil.copytree(DEPLOY / "nginx", folder / "shipped")
        temporary = "".join(
            f"{each}_temp_path tmp; "
            for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        changes = {
            ":8001": f":{web_ports[0]}",
            ":8002": f":{web_ports[1]}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "[::]:80": f"[::1]:{self.plain_port}",
            "[::]:443": f"[::1]:{port}",
            "/var/log/nginx": str(folder),
            "/etc/nginx": str(folder),
            "/deploy": str(shipped),
            "/proc/net/if_inet6": str(folder if ipv6 else folder / "absent"),
            "exec nginx": f"exec {NGINX} -p {folder} -c nginx.conf -e stderr",
            "user nginx;": "master_process off; pid nginx.pid;",
            "http {": f"http {{ access_log off; {temporary}",
        }
        for path in shipped.iterdir():
            path.write_text(changed(path.read_text(), changes))
        shutil.copy(shipped / "nginx.conf", folder)
        shutil.copy(shipped / "liarsdice.conf", folder)
        shutil.copy(shipped / "upstreams-local.conf", folder / "liarsdice-upstreams.conf")
        (folder / "tls").mkdir()
        new_certificate(folder / "tls")
        super().__init__(["sh", shipped / "start-in-container.sh"], folder / "out", port)
