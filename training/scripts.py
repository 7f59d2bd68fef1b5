"""Starts the TypeScript scripts that know the games' rules."""

import subprocess
from collections.abc import Sequence
from pathlib import Path


def start_script(script: Path, words: Sequence[object]) -> subprocess.Popen[bytes]:
    command = ["node", "--import", "tsx", str(script), *map(str, words)]
    return subprocess.Popen(
        command, cwd=script.parent, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )


def finish_script(process: subprocess.Popen[bytes]) -> bytes:
    output, _ = process.communicate()
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return output


def run_scripts(script: Path, runs: Sequence[Sequence[object]]) -> list[bytes]:
    """Runs the script once for each list of words, all at the same time, for what they print."""
    return [finish_script(process) for process in [start_script(script, words) for words in runs]]
