import { useSyncExternalStore } from "react";

const never = () => () => {};

/** False in the static HTML, where a button would not yet do anything. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
