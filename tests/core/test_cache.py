import os
import random
import signal
import subprocess
import sys

from gate.core.cache import Cache

WRITER = """
import os, sys
from pathlib import Path
from gate.core.cache import Cache
cache = Cache(Path(sys.argv[1]))
for n in range(int(sys.argv[2])):
    cache.put(f"key {n}", str(n).encode() * 2000)
    cache.flush()
    print(n, flush=True)
"""


def stored(path, **entries):
    cache = Cache(path)
    for key, value in entries.items():
        cache.put(key, value)
    cache.close()
    return Cache(path)


def test_the_oldest_entries_make_room(tmp_path):
    cache = Cache(tmp_path / "c.db", max_bytes=200_000)
    for n in range(100):
        cache.put(str(n), bytes(10_000))
        cache.flush()
    assert (cache.get("0"), cache.get("99")) == (None, bytes(10_000))
    assert (tmp_path / "c.db").stat().st_size < 250_000


def test_damage_anywhere_is_a_miss_and_the_cache_recovers(tmp_path):
    chance, path, value = random.Random(1), tmp_path / "c.db", b"value " * 2000
    for _ in range(40):
        stored(path, a=value).close()
        data = bytearray(path.read_bytes())
        at = chance.choice([0, 100, 4096, 8192, chance.randrange(len(data))])
        data[at : at + 50] = chance.randbytes(50)
        path.write_bytes(data)
        assert Cache(path).get("a") in (None, value)
        stored(path, a=value).close()
        assert stored(path, a=value).get("a") == value


def test_a_place_that_cannot_be_written_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    assert stored(tmp_path / "file" / "c.db", a=b"1").get("a") is None


def test_two_writers_and_a_kill_leave_only_whole_entries(tmp_path):
    path = tmp_path / "c.db"
    killed, other = (
        subprocess.Popen([sys.executable, "-c", WRITER, path, count], stdout=subprocess.PIPE)
        for count in ("99999", "50")
    )
    killed.stdout.readline()
    os.kill(killed.pid, signal.SIGKILL)
    killed.communicate()
    other.communicate()
    assert other.returncode == 0
    values = [Cache(path).get(f"key {n}") for n in range(50)]
    assert any(values)
    assert all(value in (None, str(n).encode() * 2000) for n, value in enumerate(values))
