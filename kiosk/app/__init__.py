"""The running kiosk: it joins buttons, scenes and the screen, and moves them on step by step."""
