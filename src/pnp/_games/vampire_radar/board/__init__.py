"""Holds the layout, with its keys, its checks, and the ways to make and change one."""
