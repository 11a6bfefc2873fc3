import { useMemo } from "react";
import { encode } from "uqr";

/** Dark on light in either theme, as not every camera reads the reverse. Size it with `className`. */
export function QrCode({ url, className }: { url: string; className?: string }) {
  const { size, data } = useMemo(() => encode(url, { border: 4 }), [url]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} fill="#000" />
    </svg>
  );
}
