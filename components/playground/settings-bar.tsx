import { useHydrated } from "@/components/ui/use-hydrated";
import { BetaPicker, ModelSelect } from "@/components/workbench/request-controls";
import type { Playground } from "./use-playground";

interface SettingsBarProps {
  playground: Playground;
  comparing: boolean;
  onCompare(comparing: boolean): void;
}

/** What the request is judged with, beside its own text. */
export function SettingsBar({ playground: { input, report, edit }, comparing, onCompare }: SettingsBarProps) {
  const hydrated = useHydrated();
  const inText = report?.betasInText ?? null;
  const known = input.betas !== null || inText !== null;
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5 border-b border-line px-3 py-1.5 text-small">
      <ModelSelect model={input.model} unset="Model: as written" onModel={(model) => edit({ model })} />
      <BetaPicker betas={known ? (input.betas ?? []) : null} fixed={inText ?? []} onBetas={(betas) => edit({ betas })}>
        {inText ? (
          <p className="mb-2 text-ui text-muted">The text says which headers it sends. Tick any to add to those.</p>
        ) : (
          <fieldset className="mb-2 border-b border-line pb-2 text-ui">
            <legend className="sr-only">Whether the headers are known</legend>
            {[false, true].map((choice) => (
              <label key={String(choice)} className="flex cursor-pointer items-center gap-3 px-2 py-1.5">
                <input
                  type="radio"
                  name="betas-known"
                  className="size-4.5 shrink-0"
                  checked={known === choice}
                  onChange={() => edit({ betas: choice ? [] : null })}
                />
                {choice ? "None, except those ticked below" : "Not known: assume those that the request needs"}
              </label>
            ))}
          </fieldset>
        )}
      </BetaPicker>
      <label className="flex min-h-7 cursor-pointer items-center gap-2 px-1 font-medium">
        <input
          type="checkbox"
          className="size-4"
          autoComplete="off"
          checked={comparing}
          disabled={!hydrated}
          onChange={({ target }) => onCompare(target.checked)}
        />
        Compare with the last request that worked
      </label>
    </div>
  );
}
