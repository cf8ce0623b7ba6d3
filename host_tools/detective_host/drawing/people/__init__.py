"""The parts from which both games' portraits are put together.

Every part is drawn in place on one figure: x = 0 is the middle of the face, the crown is at y = 21,
the eyes at 51, the chin at 88, and the picture ends at 120.
"""
