"""The layout: its keys, its checks, and ways to make and change one."""
