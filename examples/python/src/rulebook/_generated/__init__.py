# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""What is written from the C headers."""
