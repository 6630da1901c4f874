import { z } from "zod";
import type { Change } from "@/lib/core/evaluations/workspace/changes";
import { parseFields } from "@/lib/formats/shared/fields";

const index = z.coerce.number().int().min(0);
// Browsers send every line end in a form as CR LF.
const text = z
  .string()
  .default("")
  .transform((value) => value.replaceAll("\r\n", "\n"));
const event = { title: text, date: text, start: text, end: text, location: text, description: text };

const changeSchema = z.discriminatedUnion("do", [
  z.object({ do: z.enum(["send_message", "save_draft"]), thread: index, text }),
  z.object({ do: z.literal("send_draft"), thread: index, message: index }),
  z.object({ do: z.literal("start_chat"), contact: text, text }),
  z.object({ do: z.literal("add_event"), ...event }),
  z.object({ do: z.literal("edit_event"), event: index, ...event }),
  z.object({ do: z.literal("add_todo"), text }),
  z.object({ do: z.literal("tick_todo"), todo: index }),
  z.object({ do: z.literal("add_file"), path: text, content: text }),
  z.object({ do: z.literal("edit_file"), file: index, content: text }),
  z.object({ do: z.literal("add_product"), name: text }),
  z.object({ do: z.literal("move_product"), product: index, shelf: z.enum(["cart", "saved", "catalog"]) }),
]);

/** The change that one of the workspace's forms asks for. */
export function parseChange(body: string): Change {
  return parseFields(changeSchema, Object.fromEntries(new URLSearchParams(body)));
}
