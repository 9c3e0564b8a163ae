"""The compiled inner loops. Each has a plain twin in `training.reference`."""
