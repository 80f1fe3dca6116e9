"""The tables that have a socket open in this process, and the tasks that keep them up to date."""
