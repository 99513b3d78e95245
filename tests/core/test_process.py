import subprocess
import sys

from tests.support.processes import is_running, wait_until

PARENT = """
import os, time
from gate.core.process import started

with started(["sh", "-c", "trap '' INT; sleep 600 & echo $$ $!; wait"], ".", os.environ) as child:
    print(child.stdout.readline().decode(), end="", flush=True)
    time.sleep(600)
"""


def test_a_program_and_its_children_end_with_a_killed_gate_though_they_ignore_an_interrupt():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE, text=True) as parent:
        children = parent.stdout.readline().split()
        were_running = [is_running(child) for child in children]
        parent.kill()
    assert were_running == [True, True]
    wait_until(lambda: not any(map(is_running, children)))
