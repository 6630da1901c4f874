import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { groupBy } from "@/lib/core/shared/group-by";

export interface AppPane {
  /** The box in which the apps scroll. */
  pane: RefObject<HTMLElement | null>;
  /** The index of the app that is being looked at. */
  app: number;
  /** For each passage with a mark, the index of its app. */
  places: number[];
  /** The index of the passage that was last brought into view. */
  place: number;
  showApp(index: number): void;
  showPlace(index: number): void;
  turnPage(direction: 1 | -1): void;
  onScroll(): void;
}

const appsIn = (pane: Element): Element[] => [...pane.querySelectorAll(".app-window")];

/** The marks of each passage. They are read from the page, so that what is said of them is what was drawn. */
function passagesIn(pane: Element): Element[][] {
  return [...groupBy(pane.querySelectorAll("mark"), (mark) => mark.parentElement).values()];
}

/** Scrolls among the apps. Whenever `about` changes, it brings the passage with most marked text into view. */
export function useAppPane(about: string | null): AppPane {
  const pane = useRef<HTMLElement>(null);
  const [app, setApp] = useState(0);
  const [places, setPlaces] = useState<number[]>([]);
  const [place, setPlace] = useState(0);
  // Where the pane was last sent. The last apps cannot reach its top, so its position does not say which was meant.
  const sentTo = useRef(0);

  function scrollBy(box: HTMLElement, distance: number): void {
    box.scrollTop += distance;
    sentTo.current = box.scrollTop;
  }

  function showPlace(index: number): void {
    const box = pane.current;
    const marks = box && passagesIn(box)[index];
    const [first, last] = [marks?.[0], marks?.at(-1)];
    if (!box || !first || !last) return;
    const frame = box.getBoundingClientRect();
    const [{ top }, { bottom }] = [first.getBoundingClientRect(), last.getBoundingClientRect()];
    const owner = appsIn(box).findIndex((one) => one.contains(first));
    const appTop = appsIn(box)[owner]?.getBoundingClientRect().top ?? top;
    // From the app's title if that leaves room below, so that neighbouring items do not move it. Else in the middle.
    const above =
      bottom - appTop < frame.height * 0.8 ? top - appTop : Math.max(8, (frame.height - (bottom - top)) / 2);
    scrollBy(box, top - frame.top - above);
    setApp(owner);
    setPlace(index);
  }

  const bring = useEffectEvent((wanted: boolean) => {
    if (!pane.current) return;
    const [apps, passages] = [appsIn(pane.current), passagesIn(pane.current)];
    setPlaces(passages.map(([mark]) => apps.findIndex((one) => one.contains(mark ?? null))));
    const lengths = passages.map((marks) => marks.map((mark) => mark.textContent).join("").length);
    if (wanted) showPlace(lengths.indexOf(Math.max(...lengths)));
    else setPlace(-1);
  });
  useLayoutEffect(() => bring(about !== null), [about]);

  return {
    pane,
    app,
    places,
    place,
    showPlace,
    showApp(index) {
      const box = pane.current;
      const shown = box && appsIn(box)[index];
      if (!box || !shown) return;
      scrollBy(box, shown.getBoundingClientRect().top - box.getBoundingClientRect().top);
      setApp(index);
    },
    turnPage: (direction) => pane.current?.scrollBy(0, direction * 0.8 * pane.current.clientHeight),
    onScroll() {
      const box = pane.current;
      if (!box || box.scrollTop === sentTo.current) return;
      sentTo.current = -1;
      // The line that picks the app moves down the pane as it scrolls, and so passes over every app.
      const { top, height } = box.getBoundingClientRect();
      const line = top + (height * box.scrollTop) / Math.max(1, box.scrollHeight - box.clientHeight);
      setApp(
        Math.max(
          0,
          appsIn(box).findLastIndex((one) => one.getBoundingClientRect().top <= line),
        ),
      );
    },
  };
}
