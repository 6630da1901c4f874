"use client";

import { type ReactNode, useState } from "react";
import { DEFAULT_MAX_STEPS } from "@/lib/core/evaluations/workspace/attempt";
import { Input, Select } from "../shared/ui/fields";

export function TrackFields(): ReactNode {
  const [track, setTrack] = useState("state");
  return (
    <>
      <Select label="Track" name="track" value={track} onChange={(event) => setTrack(event.target.value)}>
        <option value="state">State: it reads the apps as JSON, in one call</option>
        <option value="ui">UI: it works the apps in a browser, step by step</option>
      </Select>
      {track === "ui" && (
        <div className="grid gap-3 sm:grid-cols-2">
          <Select label="What it sees" name="access_mode" hint="Screenshots need a model that takes images.">
            <option value="mixed">Screenshot and accessibility tree</option>
            <option value="axtree_only">Accessibility tree only</option>
            <option value="ui_only">Screenshot only</option>
          </Select>
          <Input
            label="Steps at most"
            name="max_steps"
            type="number"
            min={1}
            defaultValue={DEFAULT_MAX_STEPS}
            hint="Each is one call. The count assumes that all are used."
          />
        </div>
      )}
    </>
  );
}
