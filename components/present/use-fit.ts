import { useLayoutEffect, useRef } from "react";

const SHRINK = 0.03;
const SMALLEST = 0.3;

function shrinkToFit(box: HTMLElement) {
  let scale = 1;
  do {
    box.style.setProperty("--fit", `${scale}`);
    scale -= SHRINK;
  } while (box.scrollHeight > box.clientHeight && scale > SMALLEST);
}

/** Shrinks a slide, through `--fit`, until all that is on it shows. */
export function useFit() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ref.current) shrinkToFit(ref.current);
  });
  useLayoutEffect(() => {
    const refit = () => ref.current && shrinkToFit(ref.current);
    const observer = new ResizeObserver(refit);
    if (ref.current) observer.observe(ref.current);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return ref;
}
