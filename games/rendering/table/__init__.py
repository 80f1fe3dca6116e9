"""The live table, as regions of HTML and the frames that carry them."""
