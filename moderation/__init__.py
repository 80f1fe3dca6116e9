"""Reports, and the admin pages in which moderators act on them."""
