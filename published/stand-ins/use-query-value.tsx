import { useAddress } from "../address";

export function useQueryValue(name: string): [string | null, (value: string) => void] {
  const { path, query } = useAddress();

  function change(next: string): void {
    const changed = new URLSearchParams(query);
    changed.set(name, next);
    location.replace(`#${path}?${changed}`);
  }
  return [query.get(name), change];
}
