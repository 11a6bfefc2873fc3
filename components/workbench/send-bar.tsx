import { useHydrated } from "@/components/ui/use-hydrated";
import type { Bench } from "./use-bench";

export function SendBar({ bench }: { bench: Bench }) {
  const hydrated = useHydrated();
  return (
    <div className="flex items-center gap-2 border-y border-line px-3 py-2">
      <button type="button" className="button button-primary min-w-24" disabled={!hydrated} onClick={bench.send}>
        Send
      </button>
      <p className="min-w-0 flex-1 pl-1 text-small text-muted">
        {bench.stale ? (
          "Edited since this verdict."
        ) : (
          <span className="pointer-coarse:hidden">Ctrl/⌘+Enter sends. Esc, then Tab, leaves the editor.</span>
        )}
      </p>
      {bench.undo && (
        <button type="button" className="button" onClick={bench.undo}>
          Undo
        </button>
      )}
      <button type="button" className="button button-quiet" disabled={!hydrated} onClick={bench.reset}>
        Reset
      </button>
    </div>
  );
}
