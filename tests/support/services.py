"""A throwaway PostgreSQL and Redis."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg

from .processes import Process, free_port, wait_until

# Debian keeps the server's programs off the PATH.
_DEBIAN = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
CADDY = shutil.which("caddy")
INITDB = shutil.which("initdb", path=os.pathsep.join([os.environ["PATH"], *_DEBIAN]))
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
REDIS_SERVER = shutil.which("redis-server")


@contextmanager
def run_postgresql(durable=False):
    """Yields the process. The user is `postgres`, with no password."""
    programs, port = Path(INITDB).resolve().parent, free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # PostgreSQL refuses to run as root.
        user = {"user": "postgres"} if os.geteuid() == 0 else {}
        if user:
            shutil.chown(folder, "postgres")
        initdb = [INITDB, "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, capture_output=True, cwd=folder, **user)
        address = ["-h", "127.0.0.1", "-p", str(port)]
        server = [programs / "postgres", "-D", "data", *address, "-k", folder]
        server += [] if durable else ["-F"]
        with Process(server, folder / "log", port, signal.SIGQUIT, **user) as process:
            wait_until(lambda: subprocess.call([programs / "pg_isready", "-q", *address]) == 0)
            yield process


def new_database(port):
    server, name = f"postgresql://postgres@127.0.0.1:{port}", f"site_{uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"{server}/{name}"


def redis_process(folder, *options, tls=None):
    """`tls` is a certificate and its key."""
    port = free_port()
    command = [REDIS_SERVER, "--bind", "127.0.0.1", "--save", "", *options]
    if tls:
        command += ["--port", 0, "--tls-port", port, "--tls-auth-clients", "no"]
        command += ["--tls-cert-file", tls[0], "--tls-key-file", tls[1]]
    else:
        command += ["--port", port]
    return Process(command, folder / f"redis-{port}.log", port)


def pgbouncer_process(folder, postgresql_port):
    """In transaction mode, with one connection to PostgreSQL for each database."""
    port, config = free_port(), folder / "pgbouncer.ini"
    config.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgresql_port} user=postgres\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
    )
    # PgBouncer refuses to run as root.
    user = ["-u", "postgres"] if os.geteuid() == 0 else []
    return Process([PGBOUNCER, *user, config], folder / "pgbouncer.log", port)


def new_certificate(folder):
    """A self-signed one for 127.0.0.1. Returns its file and its key's."""
    certify = (
        "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem", folder / "privkey.pem"


def caddy(folder, caddyfile, port):
    """Caddy on loopback, with certificates of its own making that nothing is told to trust."""
    options = """
        admin off
        local_certs
        skip_install_trust
        auto_https disable_redirects
        default_bind 127.0.0.1
    """
    own = caddyfile if caddyfile.startswith("{") else "{\n}\n" + caddyfile
    (folder / "Caddyfile").write_text(own.replace("{", "{\n" + options, 1))
    homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return Process([CADDY, "run"], folder / "caddy.log", port, env=os.environ | homes)
