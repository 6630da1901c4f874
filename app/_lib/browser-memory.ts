import type { Memory } from "@/components/shared/ui/action";

/** For client components. Two people who share a browser do not get each other's values. */
export function browserMemory(userId: string): Memory {
  const stored = (key: string): string => `leakboard ${userId} ${key}`;
  return {
    recall: (key) => withStorage((storage) => JSON.parse(storage.getItem(stored(key)) ?? "null")),
    remember: (key, value) =>
      withStorage((storage) =>
        value === null
          ? storage.removeItem(stored(key))
          : storage.setItem(stored(key), JSON.stringify(value)),
      ),
  };
}

/** A browser can refuse its storage. The page then still holds what was typed, for as long as it is open. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
