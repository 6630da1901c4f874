import { Parser } from "saxen";

export type Attribute = (name: string) => string | undefined;

interface Visitor {
  open?(tag: string, attribute: Attribute): void;
  /** `text` is what stands directly before the closing tag. */
  close?(tag: string, text: string): void;
}

const withoutPrefix = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Visits each element without building a tree. Names come without their namespace prefix. */
export function walkXml(bytes: Uint8Array | undefined, { open, close }: Visitor): void {
  if (!bytes) return;
  let text = "";
  const parser = new Parser();
  parser.on("openTag", (name, attributes, decode) => {
    text = "";
    open?.(withoutPrefix(name), (wanted) => {
      const all = attributes();
      const value = all[wanted] ?? Object.entries(all).find(([key]) => withoutPrefix(key) === wanted)?.[1];
      return value && decode(value);
    });
  });
  parser.on("text", (piece, decode) => {
    text += decode(piece);
  });
  parser.on("cdata", (piece) => {
    text += piece;
  });
  parser.on("closeTag", (name) => close?.(withoutPrefix(name), text));
  parser.parse(new TextDecoder().decode(bytes));
}
