"""Where the packaged app starts."""

import sys

if sys.argv[1:2] == ["--voice"]:
    from boardgames_gui.stage.speech_process import serve

    serve(*sys.argv[2:])
else:
    from boardgames_gui.cli import main

    sys.exit(main())
