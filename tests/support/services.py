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
INITDB = shutil.which("initdb", path=os.pathsep.join([os.environ["PATH"], *_DEBIAN]))
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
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


def redis_process(folder):
    port = free_port()
    command = [REDIS_SERVER, "--bind", "127.0.0.1", "--port", port, "--save", ""]
    return Process(command, folder / "redis.log", port)
