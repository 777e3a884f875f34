"""Runs under Wine, and prints the dots per inch, then the place and size of the window with a given title.

The X server cannot tell: Wine cuts a window that covers the screen down to the screen's size there.
"""

import ctypes
import sys
from ctypes import wintypes

if sys.platform == "win32":
    windows = ctypes.windll.user32
    # Otherwise Windows would give this program scaled sizes, not pixels.
    windows.SetProcessDPIAware()
    box = wintypes.RECT()
    if not windows.GetWindowRect(windows.FindWindowW(None, sys.argv[1]), ctypes.byref(box)):
        sys.exit(f"there is no window called {sys.argv[1]}")
    print(windows.GetDpiForSystem(), box.left, box.top, box.right - box.left, box.bottom - box.top)
