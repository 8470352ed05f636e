# Each example uses the public headers alone.
