import { useHydrated } from "./use-hydrated";

/** Whether the main pointer is a finger. False in the static HTML. */
export function useTouch(): boolean {
  return useHydrated() && matchMedia("(pointer: coarse)").matches;
}
