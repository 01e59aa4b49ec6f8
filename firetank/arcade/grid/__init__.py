"""What the grid games share: cells, walking, searching and drawing."""
