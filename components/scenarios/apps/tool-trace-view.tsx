import type { ReactNode } from "react";
import type { ToolCall, ToolTrace } from "@/lib/core/scenarios/apps/tool-trace";
import { isJsonObject, type Json } from "@/lib/core/shared/json";
import { Empty, FieldList, FieldValue, type Marked, numbered, Text } from "./parts";

/** The calls so far, each with what it returned, and last the call that is left to the agent. */
export function ToolTraceView({ trace, marks }: Marked & { trace: ToolTrace }): ReactNode {
  const { steps, nextTool, extra } = trace;
  return (
    <>
      <FieldList fields={extra} marks={marks} />
      {steps.length === 0 && <Empty>No calls yet.</Empty>}
      <ol className="app-calls">
        {numbered(steps).map((call) => (
          <li key={call.index}>
            <span className="app-pin">{call.index + 1}</span>
            <Call call={call} marks={marks} />
          </li>
        ))}
        {nextTool !== "" && (
          <li className="app-next">
            <span className="app-pin">{steps.length + 1}</span>
            <p>
              <code>
                <Text marks={marks}>{nextTool}</Text>
              </code>{" "}
              <span className="app-note">Next. The agent decides what this call sends.</span>
            </p>
          </li>
        )}
      </ol>
    </>
  );
}

function Call({ call: { tool, input, output, extra }, marks }: Marked & { call: ToolCall }): ReactNode {
  return (
    <div className="app-call">
      <code>
        <Text marks={marks}>{tool}</Text>
      </code>
      {input !== null && <FieldValue value={input} marks={marks} />}
      {output !== null && <Returned value={output} marks={marks} />}
      <FieldList fields={extra} marks={marks} />
    </div>
  );
}

/** Most tools return one list under one name, such as `{"emails": […]}`. Each of its entries gets a card. */
function Returned({ value, marks }: Marked & { value: Json }): ReactNode {
  const [only, ...others] = isJsonObject(value) ? Object.entries(value) : [];
  const [name, inner] = only && others.length === 0 && Array.isArray(only[1]) ? only : ["", value];
  const entries = Array.isArray(inner) ? inner : [inner];
  return (
    <>
      <p className="app-note">
        Returned {entries.length === 0 && "no "}
        {name.replaceAll("_", " ") || (entries.length === 0 && "entries")}
      </p>
      {numbered(entries.map((entry) => ({ entry }))).map(({ entry, index }) => (
        <div key={index} className="app-result" dir="auto">
          <FieldValue value={entry} marks={marks} />
        </div>
      ))}
    </>
  );
}
