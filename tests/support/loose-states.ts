import fc from "fast-check";
import { APP_INFO } from "@/lib/core/scenarios/apps/apps";

const KEYS =
  `threads messages drafts draft contact name sender from text body content time events title date start
  end location description items todo todos status done active_route destination waypoints sidebar recent_searches
  cart orders item price in_cart files path filename active_file open_tabs unknown_key __proto__`.split(
    /\s+/,
  );

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5, depthSize: "large" },
    fc.constantFrom("text", "text", "text", 7, true, null),
    fc.array(tie("value"), { maxLength: 3 }),
    { weight: 2, arbitrary: fc.dictionary(fc.constantFrom(...KEYS), tie("value"), { maxKeys: 5 }) },
  ),
}));

/** States that put the keys which the reader knows in any place, with any type. No two strings are alike. */
export const looseStates = fc
  .dictionary(fc.constantFrom(...Object.values(APP_INFO).map(({ key }) => key), "open_mail"), value)
  .map((state) => {
    let count = 0;
    return JSON.parse(JSON.stringify(state), (_key, entry) => (entry === "text" ? `<s${count++}&>` : entry));
  });
