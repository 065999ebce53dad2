"""The hosts hold all the code that touches a terminal, a socket, a disk or a process."""
