import { useEffect, useState } from "react";

/** A module that the page can do without, fetched once the page is usable. `load` must be a constant. */
export function useModule<Module>(load: (() => Promise<Module>) | false): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    if (!load) return;
    const fetchModule = () => load().then(setModule, console.error);
    fetchModule();
    // A download that failed is tried again when the network returns.
    addEventListener("online", fetchModule);
    return () => removeEventListener("online", fetchModule);
  }, [load]);
  return module;
}
