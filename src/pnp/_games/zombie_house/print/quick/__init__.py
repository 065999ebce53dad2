"""The quick kit, which is played with a pencil, a die and a few coins."""
