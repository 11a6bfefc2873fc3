import { useEffect, useEffectEvent } from "react";
import { useNow } from "@/components/ui/use-now";
import { clock } from "@/lib/text/clock";

/** The time left by the clock, so that a reload or a sleeping tab cannot stretch it. */
export function Countdown({ endsAt, onEnd }: { endsAt: number; onEnd(): void }) {
  const now = useNow();
  const seconds = Math.max(0, Math.ceil((endsAt - now) / 1000));
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    if (seconds === 0) end();
  }, [seconds]);
  return (
    <span role="timer" aria-label="Time left" className="font-semibold whitespace-nowrap tabular-nums">
      {clock(seconds * 1000)}
      <span className="max-sm:hidden"> left</span>
    </span>
  );
}
