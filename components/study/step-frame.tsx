import type { ReactNode } from "react";
import { Bar } from "@/components/ui/bar";
import { useArrival } from "@/components/ui/use-arrival";

export function FreshHeading({ className, children }: { className: string; children: ReactNode }) {
  const heading = useArrival();
  return (
    <h1 ref={heading} tabIndex={-1} className={`outline-none ${className}`}>
      {children}
    </h1>
  );
}

interface StepHeaderProps {
  title: string;
  /** From 0. */
  place: number;
  count: number;
  children: ReactNode;
}

/** Where the learner is in a session or an exam, with its controls. */
export function StepHeader({ title, place, count, children }: StepHeaderProps) {
  return (
    <header className="mb-5 space-y-1.5">
      <div className="flex items-center gap-x-2 sm:gap-x-3">
        <FreshHeading key={place} className="min-w-0 flex-1 font-semibold">
          {title}{" "}
          {place < count && (
            <span className="font-normal whitespace-nowrap text-muted">
              {place + 1} of {count}
            </span>
          )}
        </FreshHeading>
        {children}
      </div>
      <Bar share={place / count} />
    </header>
  );
}
