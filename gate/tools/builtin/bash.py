import threading
from typing import IO

from gate.core.process import started, wait_for
from gate.tools.context import Context
from gate.tools.registry import ToolError, tool
from gate.tools.runner import MAX_OUTPUT_CHARACTERS

_KEPT_BYTES = MAX_OUTPUT_CHARACTERS // 2 - 200


@tool(writes=True, runs=True, network=True, flag="--allow-bash")
def bash(context: Context, command: str) -> str:
    """Run a command with bash at the repository's root, with no input. Whatever it leaves running is stopped.

    Args:
        command: The command line.
    """
    inherited = context.repository.child_environment()
    environment = {name: value for name, value in inherited.items() if not name.startswith("ANTHROPIC_")}
    output = bytearray()
    with started(["bash", "-c", command], context.root, environment) as process:
        reader = threading.Thread(target=_keep_both_ends, args=(process.stdout, output), daemon=True)
        reader.start()
        wait_for(process)
    reader.join(1)
    text = output.decode("utf-8", "replace")
    if process.returncode:
        raise ToolError(f"Exit {process.returncode}.\n{text}")
    return text


def _keep_both_ends(stream: IO[bytes], output: bytearray) -> None:
    with stream:
        while chunk := stream.read(65536):
            output += chunk
            if len(output) > 2 * _KEPT_BYTES:
                output[_KEPT_BYTES:-_KEPT_BYTES] = b"\n[cut]\n"
