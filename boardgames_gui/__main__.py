import sys

from boardgames_gui.cli import main

sys.exit(main())
