import { useId } from "react";
import { CopyButton } from "./copy-button";

interface CopyFieldProps {
  label: string;
  /** The button's words. */
  action: string;
  text: string;
  rows: number;
  primary?: boolean;
}

/** Text to take elsewhere, by the button or by selecting it. */
export function CopyField({ label, action, text, rows, primary }: CopyFieldProps) {
  const id = useId();
  return (
    <div className="space-y-1.5">
      <div className="flex items-end justify-between gap-3">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        <CopyButton text={text} className={`button ${primary ? "button-primary" : ""}`}>
          {action}
        </CopyButton>
      </div>
      <textarea
        id={id}
        readOnly
        rows={rows}
        value={text}
        className="field block w-full resize-none bg-sunken font-mono text-code break-all"
        onFocus={(event) => event.target.select()}
      />
    </div>
  );
}
