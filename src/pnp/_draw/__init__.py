"""Holds a scene graph of shapes, art and text, and its renderers. Lengths are mm; y runs down."""
