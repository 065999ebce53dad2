"""A small scene of shapes, art and text, and its back ends. Lengths are mm; y runs down."""
