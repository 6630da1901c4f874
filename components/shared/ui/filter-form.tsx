"use client";

import clsx from "clsx";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { createContext, Fragment, type ReactNode, use, useEffect, useRef, useTransition } from "react";

const DrawnQuery = createContext({ address: "", leftOut: [] as string[] });

/**
 * Tells a page's filter forms which `address` the page was drawn for, and which of its parameters were `leftOut` as
 * unusable. The router's own address will not do, since on Back it changes a moment before the page does.
 */
export function DrawnFor({
  children,
  ...query
}: {
  address: string;
  leftOut: string[];
  children: ReactNode;
}): ReactNode {
  return <DrawnQuery value={query}>{children}</DrawnQuery>;
}

interface Props {
  label?: string;
  /** Query parameters that a change makes stale. All others without a field here are kept. */
  clears?: string[];
  className?: string;
  children: ReactNode;
}

/** Fields whose values live in the URL. A select or a checkbox applies at once, and text on Enter. Give each a `defaultValue`. */
export function FilterForm({
  label = "Filters",
  clears = ["cursor"],
  className,
  children,
}: Props): ReactNode {
  const router = useRouter();
  const path = usePathname();
  const search = useSearchParams().toString();
  const drawn = use(DrawnQuery);
  const form = useRef<HTMLFormElement>(null);
  const [pending, startTransition] = useTransition();
  const focused = useRef<string | null>(null);
  const changedAt = useRef<string | null>(null);

  // The fields are drawn anew for each URL, since back, forward or a link can change it. The focus is then put back.
  useEffect(() => {
    const field = focused.current && form.current?.elements.namedItem(focused.current);
    if (field instanceof RadioNodeList) ([...field].find((radio) => radio.checked) ?? field[0])?.focus();
    else if (field instanceof HTMLElement) field.focus();
    if (field instanceof HTMLInputElement && field.selectionStart !== null)
      field.selectionStart = field.value.length;
    focused.current = null;
  }, [drawn.address]);

  // A link or Back can overtake a change. The page then stays as it was, and so must the fields.
  useEffect(() => {
    if (pending) return;
    if (changedAt.current === drawn.address) form.current?.reset();
    changedAt.current = null;
  }, [pending, drawn.address]);

  function apply(): void {
    if (!form.current) return;
    const query = new URLSearchParams(search);
    const names = [...form.current.elements].map((element) => element.getAttribute("name") ?? "");
    for (const name of [...names, ...clears, ...drawn.leftOut]) query.delete(name);
    for (const [name, value] of new FormData(form.current))
      if (value !== "") query.append(name, String(value));
    focused.current = document.activeElement?.getAttribute("name") ?? null;
    changedAt.current = drawn.address;
    startTransition(() => router.push(query.size > 0 ? `${path}?${query}` : path, { scroll: false }));
  }

  return (
    <form
      ref={form}
      aria-label={label}
      // Otherwise a browser that loads the page again on Back fills in what the fields last held.
      autoComplete="off"
      aria-busy={pending}
      onSubmit={(event) => {
        event.preventDefault();
        apply();
      }}
      onChange={({ target }) => {
        if (target.matches("select, [type=checkbox], [type=radio]")) apply();
      }}
      className={clsx(
        "flex flex-wrap items-end gap-3 transition-opacity",
        pending && "opacity-60",
        className,
      )}
    >
      <Fragment key={drawn.address}>{children}</Fragment>
      <button type="submit" hidden />
    </form>
  );
}
