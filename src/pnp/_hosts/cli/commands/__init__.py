"""Each file here is one subcommand.

`pnp --help` imports all of these files, so a command imports its job only when it runs. Importing
the games at the top would double the time that the help takes, and the PDF libraries and the server
would make it about six times as long. The same holds for the files that the commands share.
"""
