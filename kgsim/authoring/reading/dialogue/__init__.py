"""Read Ink and Yarn scripts, as far as they concern kgsim."""
