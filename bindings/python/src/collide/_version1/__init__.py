"""The readers of version 1 pickles, with a file for each job. They are kept for good."""
