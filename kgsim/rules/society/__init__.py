"""What an NPC wants and does, as pure functions of one reading of its mind."""
