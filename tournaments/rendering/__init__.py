"""Turns an overview into HTML and sentences. The templates are in templates/table/tournament/."""
