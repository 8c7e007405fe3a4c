"""Bring a live world up to edited content, from now on."""
