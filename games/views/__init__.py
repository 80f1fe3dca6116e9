"""HTTP views. Each checks the request, calls an action or a query, and answers."""
