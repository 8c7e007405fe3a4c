"""From content and a seed to one concrete world. Needs no database."""
