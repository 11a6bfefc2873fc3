import { useSyncExternalStore } from "react";
import { siteUrl } from "@/components/site/site-url";
import { useHydrated } from "@/components/ui/use-hydrated";
import { pointsAtLocalhost, publicBase } from "@/lib/share/public-url";
import { readLocal, writeLocal } from "@/lib/storage/local";

const NAME = "public-url";

function subscribe(listener: () => void) {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

function setTyped(typed: string) {
  writeLocal(NAME, typed || undefined);
  // The browser tells only the other windows.
  dispatchEvent(new Event("storage"));
}

/** The address that links, snippets and QR codes are made with. It is empty in the static HTML. */
export function usePublicUrl() {
  const typed = useSyncExternalStore(
    subscribe,
    () => String(readLocal(NAME) ?? ""),
    () => "",
  );
  const built = process.env.NEXT_PUBLIC_SITE_URL ?? "";
  const base = useHydrated() ? publicBase({ typed, built, origin: location.origin, basePath: siteUrl("") }) : "";
  return { base, local: pointsAtLocalhost(base), typed, setTyped, publicUrl: (path: string) => base + path };
}
