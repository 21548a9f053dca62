"""The bridge to the compiled kernel: the only user of ctypes.

Compiled code checks no bounds, so nothing reaches it that has not been checked here.
"""
