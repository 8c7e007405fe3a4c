"""Add content to a live world. The work follows the size of what is added, not of the world."""
