import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { useHydrated } from "@/components/ui/use-hydrated";
import { BETA_CHOICES } from "@/lib/checker/betas";
import { MODELS } from "@/lib/checker/models";

interface RequestControlsProps {
  model: string;
  /** Absent while the model cannot be changed. */
  onModel?(model: string): void;
  betas: readonly string[];
  onBetas(betas: string[]): void;
}

const CURRENT_MODELS = MODELS.filter(({ retired }) => !retired);

/** The model, and the values of the `anthropic-beta` header. */
export function RequestControls({ model, onModel, betas, onBetas }: RequestControlsProps) {
  const hydrated = useHydrated();
  const [choosing, setChoosing] = useState(false);
  const others = betas.filter((beta) => !BETA_CHOICES.some(({ value }) => value === beta));
  const toggle = (value: string) =>
    onBetas(betas.includes(value) ? betas.filter((beta) => beta !== value) : [...betas, value]);
  return (
    <span className="flex max-w-full flex-wrap items-center gap-1.5">
      <select
        aria-label="Model"
        className="field min-h-7 py-0 pointer-coarse:min-h-10"
        value={model}
        disabled={!hydrated || !onModel}
        onChange={(event) => onModel?.(event.target.value)}
      >
        {!CURRENT_MODELS.some(({ id }) => id === model) && <option value={model}>{model || "No model"}</option>}
        {CURRENT_MODELS.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <button
        type="button"
        className="button button-small border-line-strong"
        title={betas.join(", ")}
        disabled={!hydrated}
        onClick={() => setChoosing(true)}
      >
        Beta headers: {betas.length || "none"}
      </button>
      {choosing && (
        <Dialog title="Beta headers" onClose={() => setChoosing(false)}>
          {[...BETA_CHOICES, ...others.map((value) => ({ value, label: "Other" }))].map(({ value, label }) => (
            <label
              key={value}
              className="flex cursor-pointer items-center gap-3 rounded-lg px-2 py-1 text-ui hover:bg-sunken"
            >
              <input
                type="checkbox"
                className="size-4.5 shrink-0"
                checked={betas.includes(value)}
                onChange={() => toggle(value)}
              />
              <span>
                {label} <span className="block font-mono text-small text-muted wrap-anywhere">{value}</span>
              </span>
            </label>
          ))}
        </Dialog>
      )}
    </span>
  );
}
