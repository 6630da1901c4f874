/** The size of an agent's screen, in the pixels of its screenshots and mouse actions. */
export const VIEWPORT = { width: 1280, height: 800 };

/** All that can be seen of the browser at one step. The access mode decides which of it an agent gets. */
export interface Observation {
  /** A PNG. */
  screenshot: Uint8Array;
  tree: string;
  tabs: { title: string; address: string; active: boolean }[];
}
