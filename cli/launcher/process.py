"""A child process that cannot outlive the launcher, and leaves no children of its own behind."""

import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress

# The pipe closes however the launcher ends, SIGKILL included, and the shell then ends its whole process group.
GUARD = ["/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -KILL 0"]


class Process:
    """Runs in a process group of its own, so Ctrl-C reaches only the launcher, which stops the parts in order."""

    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str] | None = None, files: Sequence[int] = ()
    ) -> None:
        self._guard = subprocess.Popen(GUARD, stdin=subprocess.PIPE, process_group=0)
        self._child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, env=environment, pass_fds=files, process_group=self._guard.pid
        )

    @property
    def exit_code(self) -> int | None:
        return self._child.poll()

    def ask_to_stop(self) -> None:
        self._child.terminate()

    def end(self, grace_seconds: float = 0) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(grace_seconds)
        if self._guard.returncode is None:
            # Until the guard is reaped, its id cannot pass to another group. macOS refuses a group of zombies.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._guard.communicate()
        self._child.wait()
