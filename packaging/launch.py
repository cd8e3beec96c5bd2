"""Where the packaged app starts."""

import os
import sys

for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:  # as on Windows, with no console
        setattr(sys, stream, open(os.devnull, "w"))  # noqa: SIM115

if sys.argv[1:2] == ["--voice"]:
    from boardgames_gui.stage.voice import serve

    serve(*sys.argv[2:])
else:
    from boardgames_gui.cli import main

    sys.exit(main())
