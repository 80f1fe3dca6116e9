"""Set tables against bots, won in order. Each pays once."""
