"""The battery's divider and the USB power sense, on CircuitPython."""

import board
from analogio import AnalogIn
from digitalio import DigitalInOut, Pull
from microcontroller import delay_us

from detective.boards import pins
from detective.drivers.battery import DISCHARGE_US, RECHARGE_MS, Battery, has_capacitor


def _rises(line: DigitalInOut, pull: "Pull | None") -> int:
    line.switch_to_output(False)
    delay_us(DISCHARGE_US)
    line.switch_to_input(pull)
    return int(line.value)


def open_battery() -> "Battery | None":
    pin = getattr(board, f"GP{pins.BATTERY}")
    with DigitalInOut(pin) as line:
        if not has_capacitor(lambda: _rises(line, Pull.UP)):
            return None
    adc = AnalogIn(pin)  # This turns off the pin's digital input (erratum E9).
    delay_us(1000 * RECHARGE_MS)
    # `supervisor.runtime.usb_connected` would miss a charger.
    usb_sense = DigitalInOut(board.VBUS_SENSE)
    if not hasattr(board, f"GP{pins.USB_SENSE}"):
        # It is on the wireless chip, where a pin that has been an output stays one.
        return Battery(lambda: adc.value, lambda: usb_sense.value)
    # Driven low first, or erratum E9 could hold it high after the cable is pulled.
    return Battery(lambda: adc.value, lambda: _rises(usb_sense, None))
