"""Confining a student's code on Linux: Landlock for files, and seccomp for all else."""

import ctypes
import errno
import os
import site
import socket
import sys
import sysconfig
from pathlib import Path

import chancegames

SYSTEM_FILES = [
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"),
    *("/usr/share/zoneinfo", "/dev/urandom", "/proc/cpuinfo", "/sys/devices/system/cpu"),
]
# Any other call fails. So she cannot open a socket, start a program, leave her process group, or
# change a file's mode or times, which Landlock does not govern.
SYSTEM_CALLS = """
    access arch_prctl brk chdir clock_getres clock_gettime clock_nanosleep clone close close_range
    dup dup2 dup3 epoll_create1 epoll_ctl epoll_pwait epoll_wait eventfd2 exit exit_group faccessat
    faccessat2 fadvise64 fchdir fdatasync fork fstat fstatfs fsync ftruncate futex getcpu getcwd
    getdents64 getegid geteuid getgid getgroups getitimer getpgrp getpid getppid getrandom getrlimit
    getrusage getsockname getsockopt gettid gettimeofday getuid lseek lstat madvise mbind mkdir
    mkdirat mmap mprotect mremap msync munmap nanosleep newfstatat pause pipe pipe2 poll ppoll
    pread64 pselect6 pwrite64 read readlink readlinkat readv recvfrom rename renameat renameat2
    restart_syscall rmdir rseq rt_sigaction rt_sigprocmask rt_sigreturn sched_getaffinity
    sched_yield select sendfile sendto set_robust_list setitimer alarm shutdown sigaltstack stat
    statfs statx sysinfo time times umask uname unlink unlinkat wait4 waitid write writev
""".split()  # noqa: SIM905


def lack() -> str:
    """Why this system cannot confine a process, or "" if it can."""
    if sys.platform != "linux":
        return "only Linux offers a way"
    try:
        import landlock
        import pyseccomp  # noqa: F401

        landlock.landlock_abi_version()
    except ImportError:
        return 'it needs two more packages: run  python -m pip install -e ".[grading]"'
    except (OSError, RuntimeError):
        return "it needs a kernel with Landlock, and the library libseccomp"
    return ""


def confine(scratch: str, keep: int) -> None:
    """Let this process read Python and its packages, and write in `scratch`, from now on.

    It must have one thread. Every file that it has open is closed, but for the descriptor `keep`.
    """
    import pyseccomp  # noqa: F401  (which looks for its library by running a program)

    os.closerange(3, keep)
    os.closerange(keep + 1, os.sysconf("SC_OPEN_MAX"))
    _restrict_files(scratch)
    _restrict_calls()


def _restrict_files(scratch: str) -> None:
    from landlock import FSAccess, Ruleset

    python = [*map(sysconfig.get_path, ("stdlib", "platstdlib")), f"{sys.base_prefix}/lib"]
    packages = [*site.getsitepackages(), site.getusersitepackages(), *chancegames.__path__]
    ctypes.set_errno(0)  # the library takes any error that is left over for its own
    rules = Ruleset()
    for path in map(Path, [*python, *packages, *SYSTEM_FILES]):
        if path.exists():
            listing = FSAccess.READ_DIR if path.is_dir() else FSAccess(0)
            rules.allow(path, rules=FSAccess.READ_FILE | listing)
    rules.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
    rules.allow(scratch, rules=FSAccess.all() & ~FSAccess.EXECUTE)
    rules.apply()


def _restrict_calls() -> None:
    import fcntl
    import termios

    from pyseccomp import ALLOW, EQ, ERRNO, MASKED_EQ, Arg, SyscallFilter

    calls = SyscallFilter(ERRNO(errno.ENOSYS))  # on which the C library tries an older call
    for name in SYSTEM_CALLS:
        calls.add_rule(ALLOW, name)
    for name, flags in ("open", 1), ("openat", 2):
        # Before Linux 6.2, Landlock lets a file that may be read be emptied.
        calls.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in os.O_WRONLY, os.O_RDWR:
            calls.add_rule(ALLOW, name, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    for name in "chmod", "fchmod", "fchmodat", "utimensat":
        calls.add_rule(ERRNO(0), name)  # which does nothing, and lets `shutil.copy` succeed
    for name in "kill", "tgkill":
        calls.add_rule(ALLOW, name, Arg(0, EQ, os.getpid()))
    calls.add_rule(ALLOW, "prlimit64", Arg(0, EQ, 0))
    calls.add_rule(ALLOW, "socketpair", Arg(1, MASKED_EQ, 0xF, socket.SOCK_STREAM))  # for asyncio
    for command in *range(fcntl.F_SETFL + 1), fcntl.F_DUPFD_CLOEXEC:  # not F_SETOWN, which signals
        calls.add_rule(ALLOW, "fcntl", Arg(1, EQ, command))
    for request in termios.TCGETS, termios.FIONBIO, termios.FIOCLEX, termios.FIONCLEX:
        calls.add_rule(ALLOW, "ioctl", Arg(1, EQ, request))
    calls.load()
