"""Benchmarks of the Python stages. `npm run bench` runs them."""
