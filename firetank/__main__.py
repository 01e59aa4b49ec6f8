"""Makes `python -m firetank` the same program as `firetank`."""

import sys

from firetank.cli import main

sys.exit(main())
