/** Whether a box can scroll further down, for a positive `direction`, or up, for a negative one. */
export function canScroll(box: Element, direction: number): boolean {
  const below = box.scrollHeight - box.clientHeight - box.scrollTop;
  return direction > 0 ? below > 1 : direction < 0 && box.scrollTop > 0;
}
