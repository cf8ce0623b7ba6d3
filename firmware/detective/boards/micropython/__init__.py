"""The four Pico models under MicroPython. `pico` opens the board."""
