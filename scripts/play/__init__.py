"""Drives the real game in a virtual display, for screenshots and measurements."""
