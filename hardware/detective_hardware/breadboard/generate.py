"""Writes `hardware/breadboard/`."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from detective.boards import pins
from detective_hardware import guides
from detective_hardware.breadboard import overlay, parts, wiring
from detective_hardware.breadboard.pictures import pictures
from detective_hardware.breadboard.wiring import Hole, Wire
from detective_hardware.circuit.netlist import I2S_NETS
from detective_host.devices.panel import legend


def generate(hardware_folder: Path) -> None:
    folder = hardware_folder / "breadboard"
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    for name, picture in pictures().items():
        (folder / "pictures" / name).write_text(picture, encoding="utf-8", newline="\n")
    overlay.write_overlay(folder / "keypad-overlay.pdf")
    guides.write_parts_csv(
        folder / "parts.csv", parts.PARTS + parts.SPEAKER_PARTS + parts.VARIANT_PARTS
    )
    guides.write_guide(folder / "README.md", Path(__file__).with_name("guide.md"), facts())


def facts() -> dict[str, object]:
    return {
        "parts": guides.parts_table(parts.PARTS + parts.VARIANT_PARTS),
        "cost": guides.total_dollars(parts.PARTS),
        "speaker_parts": guides.parts_table(parts.SPEAKER_PARTS),
        "speaker_cost": guides.total_dollars(parts.SPEAKER_PARTS),
        "amplifier": _span(wiring.AMPLIFIER),
        "gain_resistor": " and ".join(map(str, wiring.GAIN_RESISTOR)),
        "amplifier_wires": _wire_table(wiring.AMPLIFIER_WIRES),
        "pin_table": _pin_table(),
        "first_address": f"{pins.FIRST_DISPLAY:#x}",
        "second_address": f"{pins.SECOND_DISPLAY:#x}",
        "pico_first": wiring.pico_hole(1),
        "pico_last": wiring.pico_hole(2 * wiring.PICO_COLUMNS),
        "resistor": " and ".join(map(str, wiring.RESISTOR)),
        "piezo": " and ".join(map(str, wiring.PIEZO)),
        "button": " and ".join(map(str, wiring.BUTTON)),
        "left_backpack": _span(wiring.LEFT_BACKPACK),
        "right_backpack": _span(wiring.RIGHT_BACKPACK),
        "shifter_low": _span(wiring.SHIFTER_LOW),
        "shifter_high": _span(wiring.SHIFTER_HIGH),
        "piezo_wires": _wire_table((wiring.GROUND_WIRE, *wiring.PIEZO_WIRES)),
        "left_wires": _wire_table((*wiring.DIRECT_WIRES, *wiring.LEFT_POWER_WIRES)),
        "right_wires": _wire_table(wiring.RIGHT_BACKPACK_WIRES),
        "button_wires": _wire_table(wiring.BUTTON_WIRES),
        "direct_wires": ", ".join(str(wire.start) for wire in wiring.DIRECT_WIRES),
        "shifted_wires": _wire_table(wiring.SHIFTED_WIRES),
        "keypad_wires": guides.table(
            ("Socket", *map(str, range(1, len(wiring.KEYPAD_WAYS) + 1))),
            [("Hole", *(wiring.beside_gp(gp) for _, gp in wiring.KEYPAD_WAYS))],
        ),
        "keypad_size": "{:g} × {:g}".format(*overlay.KEYPAD_SIZE_MM),
        "key_pitch": "{:g} × {:g}".format(*overlay.KEY_PITCH_MM),
        "ruler": overlay.RULER_MM,
    }


def _span(header: Mapping[str, Hole]) -> str:
    (first_name, first), *_, (last_name, last) = header.items()
    return f"`{first_name}` in {first} and `{last_name}` in {last}"


def _wire_table(wires: Iterable[Wire]) -> str:
    rows = ((wire.signal, wire.colour, wire.start, wire.end) for wire in wires)
    return guides.table(("Wire", "Colour", "From", "To"), rows)


def _pin_table() -> str:
    lines = (*pins.KEY_MATRIX, *zip(*pins.KEY_MATRIX, strict=True))
    uses = {
        pins.SDA: "`D` (SDA) on both backpacks",
        pins.SCL: "`C` (SCL) on both backpacks",
        pins.ON_KEY: "The `ON` button, whose other side goes to ground",
        pins.PIEZO: "1 kΩ, then the piezo, then ground",
        pins.SPEAKER_STRAP: "Ground, only if the amplifier is fitted",
    }
    uses |= {gp: f"`{name}` on the amplifier" for gp, name in zip(pins.I2S, I2S_NETS, strict=True)}
    for way, ((name, gp), keys) in enumerate(zip(wiring.KEYPAD_WAYS, lines, strict=True), 1):
        uses[gp] = f"{name}, socket {way}: {', '.join(map(legend, keys))}"
    rows = [(f"GP{gp}", wiring.pin_number(f"GP{gp}"), use) for gp, use in sorted(uses.items())]
    rows += (
        ("3V3", wiring.pin_number("3V3"), "The + rail, and `+` on both backpacks"),
        ("VSYS", wiring.pin_number("VSYS"), "`Vin` on the amplifier"),
        ("GND", wiring.PICO_SUPPLY_GROUND, "The − rail, and `-` on both backpacks"),
    )
    return guides.table(
        ("Pico", "Pin", "Hole", "Goes to"),
        ((name, number, wiring.beside_pin(number), use) for name, number, use in rows),
    )
