import type { ReactNode } from "react";
import type { ModeInfo } from "@/lib/core/scenarios/modes";
import { href } from "../shared/links";
import type { Action } from "../shared/ui/action";
import { ActionForm } from "../shared/ui/action-form";
import { Disclosure } from "../shared/ui/disclosure";
import { Input, Textarea } from "../shared/ui/fields";
import { Link } from "../shared/ui/link";

interface Props {
  mode: ModeInfo;
  /** The pool or snapshot whose scenarios the name opens. */
  pool?: string | undefined;
  reword?: Action;
}

/** A mode's name and explanation. `reword` is given to researchers, who can edit both here. */
export function ModeDescription({ mode, pool, reword }: Props): ReactNode {
  const { key, name, explanation } = mode;
  return (
    <div className="wrap-anywhere">
      <p>
        <Link href={href("/scenarios", { pool, mode: key })}>{name}</Link>.{" "}
        {explanation || <span className="text-muted">Nobody has explained this mode yet.</span>}
      </p>
      {reword && (
        <Disclosure key={key} summary="Rename or explain this mode">
          <ActionForm
            action={reword}
            input={{ mode: key }}
            submit="Save"
            success="Saved."
            className="max-w-xl"
          >
            <Input name="name" label="Name" required maxLength={200} defaultValue={name} />
            <Textarea
              name="explanation"
              label="Explanation"
              maxLength={1000}
              defaultValue={explanation}
              hint={`For every scenario whose failure_mode is ${key}. Annotators read it when they judge whether the mode fits.`}
            />
          </ActionForm>
        </Disclosure>
      )}
    </div>
  );
}
