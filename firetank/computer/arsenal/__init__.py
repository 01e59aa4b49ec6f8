"""What opponents know of the Arsenal rules. None of it is used in a Classic match."""
