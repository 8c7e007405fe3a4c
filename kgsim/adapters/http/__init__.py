"""The HTTP service. It holds no rule."""
