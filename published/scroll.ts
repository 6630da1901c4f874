import type { Address } from "./address";

// A browser restores the place before the page is drawn, so the site keeps it itself, for each entry of the history.
history.scrollRestoration = "manual";
const places = new Map<number, number>();
let entry: number | undefined;

/** Call it as the address changes. Gives the place at which this entry of the history was left, if it was. */
export function changeEntry(): number | undefined {
  if (entry !== undefined) places.set(entry, window.scrollY);
  entry = (history.state as number | null) ?? performance.timeOrigin + performance.now();
  history.replaceState(entry, "");
  return places.get(entry);
}

/** Call it once the page is drawn. A change of filter or of order stays where it is. */
export function scrollFor(address: Address, before: Address | undefined, place: number | undefined): void {
  const isOtherPage =
    before && (before.path !== address.path || before.query.get("from") !== address.query.get("from"));
  if (place !== undefined) window.scrollTo(0, place);
  else if (address.target) document.getElementById(address.target)?.scrollIntoView();
  else if (isOtherPage) window.scrollTo(0, 0);
  if (before && before.path !== address.path) document.querySelector("main")?.focus({ preventScroll: true });
}
