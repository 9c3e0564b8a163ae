"""The Temporal worker: a thin layer that runs each stage in a child process."""
