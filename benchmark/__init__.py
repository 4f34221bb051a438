"""The benchmark: `./run bench`. docs/performance.md says what it measures."""
