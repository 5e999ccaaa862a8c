"""Synthesises the music and the effects that the game ships, from sines and noise alone."""
