"use client";

import clsx from "clsx";
import { type ReactNode, useRef } from "react";
import { pageMessage } from "@/lib/core/shared/problems";
import { type Action, formValues } from "./action";
import { Button, type ButtonStyle } from "./button";
import { Notice } from "./notice";
import { useAction } from "./use-action";
import { useKeptFields } from "./use-kept-fields";

interface Props<Result> extends ButtonStyle {
  action: Action<Result>;
  /** Sent along with the fields, such as the id of what is being changed. */
  input?: object;
  submit: string;
  /** Shown once it has worked. Only a client component can pass a function. */
  success?: ReactNode | ((result: Result) => ReactNode);
  /** Empty the fields once it has worked. After a failure they always keep what was typed. */
  reset?: boolean;
  /** Fields and button in one row. */
  inline?: boolean;
  className?: string;
  children?: ReactNode;
}

/** A form that sends its fields to a server action, and shows how that went. */
export function ActionForm<Result>(props: Props<Result>): ReactNode {
  const {
    action,
    input,
    submit,
    success,
    reset,
    inline,
    className,
    children,
    variant = "primary",
    size,
  } = props;
  const { run, pending, outcome } = useAction(action);
  const form = useRef<HTMLFormElement>(null);
  const kept = useKeptFields(form, JSON.stringify([submit, input]), { pending, outcome });
  const send = (data: FormData): void =>
    run({ ...formValues(data), ...input }, () => reset && form.current?.reset());

  return (
    <form
      ref={form}
      // `action` catches a submit from before the page came alive. `onSubmit` keeps React from clearing the fields.
      action={send}
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) send(new FormData(event.currentTarget));
      }}
      className={clsx("flex gap-3", inline ? "flex-wrap items-end" : "flex-col", className)}
    >
      {kept}
      {children}
      <div>
        <Button type="submit" variant={variant} size={size} disabled={pending} aria-busy={pending}>
          {submit}
        </Button>
      </div>
      {outcome?.ok === false && (
        <Notice kind="error" className="w-full">
          {pageMessage(outcome.error, (name) => labelIn(form.current, name))}
        </Notice>
      )}
      {outcome?.ok && success && (
        <Notice kind="success" className="w-full">
          {typeof success === "function" ? success(outcome.result) : success}
        </Notice>
      )}
    </form>
  );
}

/** The label above a field. A checkbox has none, since what stands beside it is a sentence. */
function labelIn(form: HTMLFormElement | null, name: string): string | undefined {
  const field = form?.elements.namedItem(name);
  if (!(field instanceof Element) || !field.id) return undefined;
  return (field as HTMLInputElement).labels?.[0]?.textContent;
}
