import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
  className: string;
}

/** `className` goes on the wrapper, which is what a layout needs to size. */
function Field({
  label,
  hint,
  className,
  control,
}: Labelled & { className?: string; control(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className="font-medium text-xs">
        {label}
      </label>
      {control({ id, "aria-describedby": hint ? `${id}-hint` : undefined, className: "control" })}
      {hint && (
        <p id={`${id}-hint`} className="text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Input({ label, hint, className, ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Field
      label={label}
      hint={hint}
      className={className}
      control={(control) => <input {...control} {...props} />}
    />
  );
}

export function Textarea({
  label,
  hint,
  className,
  ...props
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Field
      label={label}
      hint={hint}
      className={className}
      control={(control) => <textarea rows={4} {...control} {...props} />}
    />
  );
}

export function Select({ label, hint, className, ...props }: Labelled & ComponentProps<"select">): ReactNode {
  return (
    <Field
      label={label}
      hint={hint}
      className={className}
      control={(control) => <select {...control} {...props} />}
    />
  );
}

/** A checkbox, or with `type="radio"` a radio button. */
export function Choice({
  label,
  hint,
  className,
  type = "checkbox",
  ...props
}: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className={clsx("flex min-w-0 items-start gap-2 py-0.5", className)}>
      <input type={type} className="mt-0.75 size-4 shrink-0" {...props} />
      <span className="min-w-0">
        {label}
        {hint && <span className="block text-muted text-xs">{hint}</span>}
      </span>
    </label>
  );
}

export function Fieldset({
  label,
  hint,
  className,
  children,
}: Labelled & { className?: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium text-xs">{label}</legend>
      <div className={className}>{children}</div>
      {hint && <p className="mt-1 text-muted text-xs">{hint}</p>}
    </fieldset>
  );
}
