"""The four Pico models under CircuitPython. `pico` opens the board."""
