"""The replay, record and review of a finished match, all built from public positions only."""
