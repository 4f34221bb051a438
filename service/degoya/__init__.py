"""The authoritative game-state service for the tabletop game Public Access."""
