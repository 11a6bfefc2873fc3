import type { ReactNode } from "react";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Bench } from "./use-bench";

export function SendBar({ bench, projected, children }: { bench: Bench; projected?: boolean; children?: ReactNode }) {
  const hydrated = useHydrated();
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1 border-y border-line px-3 py-2">
      <button
        type="button"
        className="button button-primary min-w-24 @max-xl:mr-auto"
        disabled={!hydrated}
        onClick={bench.send}
      >
        Send
      </button>
      <p className="text-small text-muted @max-xl:order-last @max-xl:w-full @xl:flex-1 @xl:pl-1">
        {bench.stale ? (
          "Edited since this verdict."
        ) : (
          <span className="pointer-coarse:hidden">
            Ctrl/Cmd+Enter sends.{!projected && " Esc, then Tab, leaves the editor."}
          </span>
        )}
      </p>
      {bench.undo && (
        <button
          type="button"
          className="button"
          onClick={({ detail }) => {
            bench.undo?.();
            // The button may now be gone. A tap is left alone, as focus would raise the on-screen keyboard.
            if (detail === 0) bench.editor.current?.focus();
          }}
        >
          Undo
        </button>
      )}
      <button type="button" className="button button-quiet" disabled={!hydrated} onClick={bench.reset}>
        Reset
      </button>
      {children}
    </div>
  );
}
