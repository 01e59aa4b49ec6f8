"""What each subcommand of `firetank` does."""
