import { createContext, type ReactNode, type RefObject, use, useEffect, useRef, useState } from "react";
import { groupBy } from "@/lib/core/shared/group-by";
import type { Memory } from "./action";
import { Button } from "./button";
import { Notice } from "./notice";
import type { ActionState } from "./use-action";

/** What the browser keeps for whoever is signed in. The site's layout supplies it. */
export const MemoryContext = createContext<Memory | null>(null);

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type Values = [key: string, value: string | boolean][];

const FIELDS = ":is(input, select, textarea)[name]:not([type=hidden], [type=password], [type=file])";

function isChoice(field: Field): field is HTMLInputElement {
  return field.type === "checkbox" || field.type === "radio";
}

/** Several fields can share a name. They are told apart by a choice's value, and then by their place. */
function fieldsOf(form: HTMLFormElement): Map<string, Field> {
  const fields = [...form.querySelectorAll<Field>(FIELDS)];
  const alike = groupBy(fields, (field) => `${field.name} ${isChoice(field) ? field.value : ""}`);
  const keys = new Map(
    [...alike].flatMap(([key, own]) => own.map((field, place) => [field, `${key} ${place}`])),
  );
  return new Map(fields.map((field) => [keys.get(field) as string, field]));
}

const heldBy = (field: Field): string | boolean => (isChoice(field) ? field.checked : field.value);

function valuesOf(fields: [string, Field][]): Values {
  return fields.map(([key, field]) => [key, heldBy(field)]);
}

/** Enters values as a person would, so that fields which depend on earlier ones follow. Says if any changed. */
async function enter(form: HTMLFormElement, values: Values): Promise<boolean> {
  let changed = false;
  for (const [key, value] of values) {
    // Lets React draw what the last change led to.
    await Promise.resolve();
    const field = fieldsOf(form).get(key);
    if (!field || heldBy(field) === value || (field.type === "radio" && !value)) continue;
    if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value))
      continue;
    changed = true;
    if (isChoice(field)) field.click();
    else {
      // React overlooks a value that is set on the element itself.
      Reflect.set(Object.getPrototypeOf(field), "value", value, field);
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }
  return changed;
}

/**
 * Keeps what was entered in a form until it is saved, and brings it back when the page is opened again. Only a form
 * with a named text area is kept, since a short one is quickly filled again. `name` tells a page's forms apart.
 * Returns the notice to show.
 */
export function useKeptFields(
  ref: RefObject<HTMLFormElement | null>,
  name: string,
  { pending, outcome }: Omit<ActionState<unknown>, "run">,
): ReactNode {
  const memory = use(MemoryContext);
  const keep = useRef<(wanted: boolean) => void>(undefined);
  const [discard, setDiscard] = useState<() => void>();

  useEffect(() => {
    const form = ref.current;
    if (!memory || !form?.querySelector("textarea[name]")) return;
    const key = `form ${location.pathname}${location.search} ${name}`;
    const listening = new AbortController();
    // A field that was left alone is not kept, or it would undo what someone else has saved meanwhile.
    const edited = new WeakSet<EventTarget>();
    const entered = (): Values => valuesOf([...fieldsOf(form)].filter(([, field]) => edited.has(field)));
    keep.current = (wanted) => memory.remember(key, wanted ? entered() : null);
    // On the window, which hears of a change after React has drawn it.
    const onEdit = ({ target }: Event): void => {
      if (!(target instanceof Node) || !form.contains(target)) return;
      edited.add(target);
      keep.current?.(true);
    };
    for (const type of ["input", "change"]) addEventListener(type, onEdit, { signal: listening.signal });

    const blank = valuesOf([...fieldsOf(form)]);
    const revert = async (): Promise<void> => {
      await enter(form, blank);
      keep.current?.(false);
      setDiscard(undefined);
    };
    enter(form, memory.recall<Values>(key) ?? []).then((changed) =>
      setDiscard(changed ? () => revert : undefined),
    );
    return () => listening.abort();
  }, [memory, ref, name]);

  // Success may lead to another page and never return here. So it is forgotten first, and kept again on failure.
  useEffect(() => {
    if (pending || outcome) keep.current?.(!pending && outcome?.ok === false);
    if (outcome?.ok) setDiscard(undefined);
  }, [pending, outcome]);

  return (
    discard && (
      <Notice title="What you had entered is back, and is not saved yet" className="col-span-full w-full">
        <Button size="small" className="mt-1" onClick={discard}>
          Discard it
        </Button>
      </Notice>
    )
  );
}
