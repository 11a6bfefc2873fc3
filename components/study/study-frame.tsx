import type { ReactNode } from "react";
import { SaveNotice } from "./save-notice";

/** A study page. `data-ready` appears once the log has been read and the page can be used. */
export function StudyFrame({
  ready,
  narrow,
  unsaved,
  children,
}: {
  ready: boolean;
  narrow?: boolean;
  unsaved?: boolean;
  children: ReactNode;
}) {
  return (
    <div
      data-ready={ready || undefined}
      className={`page min-h-[calc(100dvh-3.25rem)] ${narrow ? "max-w-3xl has-data-wide:max-w-6xl py-4 sm:py-6" : ""}`}
    >
      <SaveNotice unsaved={unsaved} />
      {children}
    </div>
  );
}
