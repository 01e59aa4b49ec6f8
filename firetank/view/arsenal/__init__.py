"""What only an Arsenal battle shows. Classic imports none of it."""
