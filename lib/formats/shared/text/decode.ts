import { isAscii } from "node:buffer";
import { type Bytes, peek } from "./peek";

/** Enough bytes to tell an encoding by. */
const SAMPLE = 4096;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(wideEncodingOf(bytes) ?? narrowEncodingOf(bytes));
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and the euro sign.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** `decodeText` for a stream. */
export async function* decodeStream(source: Bytes): AsyncGenerator<string> {
  const { head, bytes } = await peek(source, SAMPLE);
  const wide = wideEncodingOf(head);
  let decoder = wide ? new TextDecoder(wide) : null;
  let undecided = Buffer.alloc(0);
  for await (const chunk of bytes) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
    } else if (undecided.length === 0 && isAscii(chunk)) {
      // Python escapes everything else, so most files never leave this path.
      yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1");
    } else {
      undecided = Buffer.concat([undecided, chunk]);
      // The last bytes alone could be the start of a character in either encoding.
      if (isAscii(undecided.subarray(0, -4))) continue;
      decoder = new TextDecoder(narrowEncodingOf(undecided));
      yield decoder.decode(undecided, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : decodeText(undecided);
}

/** By the byte order mark, or by the zero that UTF-16 puts beside each ASCII character. */
function wideEncodingOf([first, second]: Uint8Array): string | null {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return null;
}

/** Windows-1252 only if every byte beyond ASCII is wrong as UTF-8, so that one damaged byte spoils no others. */
function narrowEncodingOf(bytes: Uint8Array): string {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes, { stream: true });
  const onlyDamaged = text.includes("\ufffd") && !/[\u0080-\ufffc]/.test(text);
  return onlyDamaged && !Buffer.from(bytes).includes("\ufffd") ? "windows-1252" : "utf-8";
}
