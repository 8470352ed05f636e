"""One description of the C interface, and the raw layer of each binding made from it."""
