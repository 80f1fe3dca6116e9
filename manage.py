#!/usr/bin/env python
from liarsdice_site.cli import main

if __name__ == "__main__":
    main()
