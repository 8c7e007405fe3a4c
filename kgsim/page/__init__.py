"""The web page that is both the dashboard and the report."""
