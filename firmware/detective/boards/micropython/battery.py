"""The battery's divider and the USB power sense, on MicroPython."""

import time

from machine import ADC, Pin

from detective.boards import pins
from detective.drivers.battery import DISCHARGE_US, RECHARGE_MS, Battery, has_capacitor


def _rises(pin: Pin, pull: "int | None") -> int:
    pin.init(Pin.OUT, pull, value=0)
    time.sleep_us(DISCHARGE_US)  # type: ignore[attr-defined]
    pin.init(Pin.IN, pull)
    return int(pin())


def open_battery() -> "Battery | None":
    pin = Pin(pins.BATTERY)
    if not has_capacitor(lambda: _rises(pin, Pin.PULL_UP)):
        return None
    # Given a pin, and not a channel, ADC turns off its pull-up and its digital input (erratum E9).
    adc = ADC(pin)
    time.sleep_ms(RECHARGE_MS)  # type: ignore[attr-defined]
    if hasattr(Pin.board, "WL_GPIO2"):
        return Battery(adc.read_u16, Pin("WL_GPIO2", Pin.IN))
    # Driven low first, or erratum E9 could hold it high after the cable is pulled.
    usb_sense = Pin(pins.USB_SENSE)
    return Battery(adc.read_u16, lambda: _rises(usb_sense, None))
