"""All that touches a terminal, a socket, a disk or a process."""
