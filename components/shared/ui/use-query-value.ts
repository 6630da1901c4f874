import { useSearchParams } from "next/navigation";
import { startTransition, useOptimistic } from "react";

/** One value of the address's query. A change shows at once, and does not ask the server. */
export function useQueryValue(name: string): [string | null, (value: string) => void] {
  const [value, show] = useOptimistic(useSearchParams().get(name));

  function change(next: string): void {
    const url = new URL(window.location.href);
    url.searchParams.set(name, next);
    // Next takes up the new address in a transition, which would be a moment late.
    startTransition(() => {
      show(next);
      window.history.replaceState(null, "", url);
    });
  }
  return [value, change];
}
