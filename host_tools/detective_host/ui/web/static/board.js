// On a phone a board's spaces are too small to hit, so a tap goes to the nearest.

const PULL_OF_A_LIT_SPACE = 1.5;

/**
 * Null unless the event was on a board.
 * @param {MouseEvent} event
 */
export function nearestSpace({ target, clientX, clientY }) {
  const layer = target instanceof Element ? target.closest(".board .layer") : null;
  /** @param {Element} space */
  const distance = (space) => {
    const { x, y, width, height } = space.children[0].getBoundingClientRect();
    const pull = space.matches(".reachable") ? PULL_OF_A_LIT_SPACE : 1;
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) / pull;
  };
  const spaces = [...(layer?.querySelectorAll(".space") ?? [])];
  const distances = spaces.map(distance);
  return spaces[distances.indexOf(Math.min(...distances))] ?? null;
}
