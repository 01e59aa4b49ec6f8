"""What weapons do. Each behaviour is a generator that yields once a tick."""
