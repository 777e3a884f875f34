import os

# Compiling the trainer would take longer than its few rounds here take as plain Python.
os.environ["NUMBA_DISABLE_JIT"] = "1"
