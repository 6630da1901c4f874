"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./button";

/** A value to pass on, such as a link or a token. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  // Over plain HTTP there is no clipboard to write to, and the value is left selected instead.
  function copy(): void {
    field.current?.select();
    navigator.clipboard?.writeText(value).then(
      () => setCopied(value),
      () => setCopied(null),
    );
  }
  return (
    <div className="flex gap-2">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={value}
        className="control min-w-0 flex-1 font-mono text-xs"
      />
      <Button onClick={copy}>
        {copied === value ? <Check aria-hidden /> : <Copy aria-hidden />}
        {copied === value ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
