# Generated from the C headers by cmake/bindings/generate. Do not edit.
VERSION = "1.2.0"
