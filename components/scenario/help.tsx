import { useState } from "react";
import { Inline } from "@/components/ui/inline";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Bench } from "@/components/workbench/use-bench";
import type { Scenario } from "@/lib/content/types";
import { SolutionDialog } from "./solution-dialog";

interface HelpProps {
  scenario: Scenario;
  bench: Bench;
  onHelp?(help: "hint" | "solution"): void;
}

/** Hints one at a time, then the solution. */
export function Help({ scenario: { hints, solution }, bench, onHelp }: HelpProps) {
  const hydrated = useHydrated();
  const [shown, setShown] = useState(0);
  const [comparing, setComparing] = useState(false);
  const solved = bench.sent?.grade?.outcome === "met";
  const hintsLeft = shown < hints.length && !solved;

  function help() {
    if (hintsLeft) setShown(shown + 1);
    else setComparing(true);
    if (!solved) onHelp?.(hintsLeft ? "hint" : "solution");
  }

  return (
    <section aria-label="Help">
      <ol aria-live="polite">
        {hints.slice(0, shown).map((hint, index) => (
          <li key={hint} className="mb-2 rounded-lg bg-accent-soft px-3 py-2">
            <strong className="font-semibold">Hint {index + 1}. </strong>
            <Inline text={hint} />
          </li>
        ))}
      </ol>
      <button type="button" className="button" disabled={!hydrated} onClick={help}>
        {hintsLeft ? `Show hint ${shown + 1} of ${hints.length}` : "Show the solution"}
      </button>
      {comparing && (
        <SolutionDialog
          attempt={bench.draft}
          solution={solution}
          onClose={() => setComparing(false)}
          onUse={() => {
            bench.replace(solution);
            setComparing(false);
          }}
        />
      )}
    </section>
  );
}
