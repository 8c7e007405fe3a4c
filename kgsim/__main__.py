"""`python -m kgsim` is the `kgsim` command."""

from importlib import import_module

import_module("kgsim.cli.main").main()
