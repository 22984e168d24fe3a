"""Runs the `observatory` command as `python -m observatory_widgets`."""

from ._cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
