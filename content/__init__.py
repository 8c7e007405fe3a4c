"""Shipped worlds and their stories."""
