import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button";
import { Choice, Fieldset } from "./fields";

interface Props<Value extends string> {
  label: string;
  hint: string;
  options: [value: Value, text: string][];
  chosen: Value[];
  onChange(chosen: Value[]): void;
}

/** Checkboxes whose ticked options come first, and can be moved up and down. */
export function OrderedChoice<Value extends string>({
  label,
  hint,
  options,
  chosen,
  onChange,
}: Props<Value>): ReactNode {
  const texts = new Map(options);
  const move = (from: number, to: number): void => {
    if (to >= 0 && to < chosen.length)
      onChange(chosen.toSpliced(from, 1).toSpliced(to, 0, chosen[from] as Value));
  };
  return (
    <Fieldset label={label} hint={hint}>
      <ul className="max-h-72 overflow-y-auto rounded-md border px-2 py-1">
        {[...new Set([...chosen, ...texts.keys()])].map((value, index) => {
          const [text, isChosen] = [texts.get(value) ?? value, index < chosen.length];
          return (
            <li key={value} className="flex min-h-8 items-center">
              <Choice
                label={text}
                className="wrap-anywhere flex-1"
                checked={isChosen}
                onChange={() => onChange(isChosen ? chosen.toSpliced(index, 1) : [...chosen, value])}
              />
              {isChosen && (
                <>
                  <Button
                    variant="quiet"
                    size="icon"
                    aria-label={`Move ${text} up`}
                    onClick={() => move(index, index - 1)}
                  >
                    <ArrowUp aria-hidden />
                  </Button>
                  <Button
                    variant="quiet"
                    size="icon"
                    aria-label={`Move ${text} down`}
                    onClick={() => move(index, index + 1)}
                  >
                    <ArrowDown aria-hidden />
                  </Button>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </Fieldset>
  );
}
