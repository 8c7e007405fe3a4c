"""What the dashboard needs of the service, beyond the routes that games use."""
