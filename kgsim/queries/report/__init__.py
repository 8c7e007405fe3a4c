"""One HTML file that shows a world's rumors over time. The page only displays what it is given."""
