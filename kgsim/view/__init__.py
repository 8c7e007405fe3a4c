"""What one person perceives, knows and may do. Whatever speaks for someone reads it here."""
