"""From files to documents that remember where each value was typed."""
