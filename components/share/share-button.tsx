"use client";

import { useState } from "react";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useModule } from "@/components/ui/use-module";
import type { Shared } from "./share-panel";

const loadDialog = () => import("./share-dialog");

export function ShareButton({ className = "", ...shared }: Shared & { className?: string }) {
  const hydrated = useHydrated();
  const [open, setOpen] = useState(false);
  const ShareDialog = useModule(open && loadDialog)?.ShareDialog;
  return (
    <>
      <button type="button" className={`button ${className}`} disabled={!hydrated} onClick={() => setOpen(true)}>
        Share
      </button>
      {open && ShareDialog && <ShareDialog {...shared} onClose={() => setOpen(false)} />}
    </>
  );
}
