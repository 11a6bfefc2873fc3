import { type MouseEvent, type ReactNode, useRef } from "react";
import { Bar } from "@/components/ui/bar";
import { ScrollRegion } from "@/components/ui/scroll-region";
import { useArrival } from "@/components/ui/use-arrival";

interface StepProps {
  title: string;
  /** How much of the quiz is done, from 0 to 1. */
  share: number;
  saving: boolean;
  /** The content fits itself to a frame, and so needs no scrolling around it. */
  fill?: boolean;
  children: ReactNode;
}

/** One screen of a quiz. Its heading takes over the focus from the button that led to it. */
export function Step({ title, share, saving, fill, children }: StepProps) {
  const heading = useArrival();

  // The second half of a double click on Next would answer this item unread.
  const clicked = useRef(false);
  function ignoreStrayClick(event: MouseEvent) {
    if (event.detail > 1 && !clicked.current) event.stopPropagation();
    else clicked.current = true;
  }

  return (
    <div className="flex min-h-0 flex-auto flex-col gap-2" onClickCapture={ignoreStrayClick}>
      <div className="space-y-1.5 in-data-framed:px-1">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <h2 ref={heading} tabIndex={-1} className="font-semibold outline-none">
            {title}
          </h2>
          {!saving && <p className="text-small text-muted">Storage is blocked: a reload starts again.</p>}
        </div>
        <Bar share={share} />
      </div>
      {fill ? (
        children
      ) : (
        <ScrollRegion label="Quiz" className="flex-auto pt-1 in-data-framed:px-1 not-in-data-framed:overflow-visible">
          {children}
        </ScrollRegion>
      )}
    </div>
  );
}
