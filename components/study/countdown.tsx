import { useEffect, useEffectEvent, useState } from "react";

/** The time left by the clock, so that a reload or a sleeping tab cannot stretch it. */
export function Countdown({ endsAt, onEnd }: { endsAt: number; onEnd(): void }) {
  const [now, setNow] = useState(Date.now);
  const seconds = Math.max(0, Math.ceil((endsAt - now) / 1000));
  const end = useEffectEvent(onEnd);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (seconds === 0) end();
  }, [seconds]);
  return (
    <span role="timer" aria-label="Time left" className="font-semibold whitespace-nowrap tabular-nums">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      <span className="max-sm:hidden"> left</span>
    </span>
  );
}
