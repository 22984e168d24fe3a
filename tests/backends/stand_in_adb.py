"""Stands in for the adb program. A folder is the device; nothing is run, and no server is used.

In that folder, `results` is what the runner writes, `log` is the logcat and `calls` lists the
command lines. `fail` makes the commands that contain its text fail.
"""

import os
import shutil
import sys
from pathlib import Path

HOME = Path(os.environ["STAND_IN_DEVICE"])
NOW = "1000.500"  # Far from the host's clock.


def on_device(path):
    return HOME / "root" / path.lstrip("/")


def copy(source, destination):
    target = destination / source.name if destination.is_dir() else destination
    if source.is_dir():
        shutil.copytree(source, target, dirs_exist_ok=True)
    else:
        shutil.copy2(source, target)
    print("1 item copied")


def shell(line):
    words = line.split()
    if words[0] == "getprop":
        print("[ro.product.model]: [Stand-in <1>]\n[ro.soc.model]: [SM8650]\n[net.hostname]: [own]")
    elif words[0] == "date":
        print(f"{NOW}123456")
    elif words[0] == "mkdir":
        on_device(words[-1]).mkdir(parents=True, exist_ok=True)
    elif words[0] == "rm":
        shutil.rmtree(on_device(words[-1]), ignore_errors=True)
    elif words[0] == "chatter":
        print("start", "x" * 300_000, "end")
    elif words[0] == "isatty":
        print(sys.stdout.isatty())
    elif "--model_path" in words:
        shutil.copytree(HOME / "results", on_device(words[1]), dirs_exist_ok=True)
        print("Model executed.", flush=True)
        print("A warning.", file=sys.stderr)


def main(arguments):
    with (HOME / "calls").open("a") as calls:
        print(*arguments, file=calls)
    verb, *rest = arguments[arguments.index("-s") + 2 :]
    line, fail = " ".join([verb, *rest]), HOME / "fail"
    if "--model_path" in line:
        with (HOME / "log").open("a") as log:
            print("1001.000 shell  4321  4321 E qnn: from this run", file=log)
    if fail.exists() and fail.read_text() in line:
        print("It broke.", file=sys.stderr)
        sys.exit(134)
    if verb == "shell":
        shell(rest[0])
    elif verb == "push":
        copy(Path(rest[0]), on_device(rest[1]))
    elif verb == "pull":
        copy(on_device(rest[-2]), Path(rest[-1]))
    elif verb == "logcat":
        since = float(rest[rest.index("-T") + 1])
        lines = (HOME / "log").read_text().splitlines()
        print(*(each for each in lines if float(each.split()[0]) >= since), sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
