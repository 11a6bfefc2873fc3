const STROKES = {
  check: "M3 8.5l3.2 3.2L13 4.8",
  cross: "M4 4l8 8m0-8l-8 8",
  alert: "M8 3v6m0 3.5v.01",
  circle: "M8 3a5 5 0 100 10A5 5 0 008 3z",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  left: "M13 8H3m4-4L3 8l4 4",
  right: "M3 8h10M9 4l4 4-4 4",
  chevron: "M6 4l4 4-4 4",
  trash: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  theme: "M8 2a6 6 0 100 12A6 6 0 008 2zm0 0v12M8 5h5M8 8h6M8 11h5",
  loop: "M2 11.5h4.5a3.5 3.5 0 10-2.3-6.1M6.5 11.5H14M11.5 9l2.5 2.5-2.5 2.5",
};

type IconName = keyof typeof STROKES;

/** Decoration only: an icon always comes with a word. */
export function Icon({ name, className = "" }: { name: IconName; className?: string }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true" className={`icon ${className}`}>
      <path d={STROKES[name]} />
    </svg>
  );
}
