import { useEffect, useEffectEvent, useState } from "react";
import { siteUrl } from "@/components/site/site-url";
import { drillItem, itemFile, type QuizItem, type Slot } from "@/lib/quiz/items";

function fetchItem(key: string): Promise<QuizItem | undefined> {
  const script: HTMLScriptElement & { item?: QuizItem } = document.createElement("script");
  return new Promise<QuizItem | undefined>((resolve, onerror) => {
    const src = siteUrl(`/quiz/items/${itemFile(key)}`);
    document.head.append(Object.assign(script, { src, onerror, onload: () => resolve(script.item) }));
  }).finally(() => script.remove());
}

/**
 * Loads just the items named. `known` is every key that this release has, which tells an item that is gone from a
 * download that failed. Give the component a `key` for each quiz.
 */
export function useSlots(keys: readonly string[], known: readonly string[]) {
  const [slots, setSlots] = useState<Slot[]>();
  const [failed, setFailed] = useState(false);

  function load() {
    setFailed(false);
    const slotOf = async (key: string) => ({ key, item: known.includes(key) ? await fetchItem(key) : drillItem(key) });
    Promise.all(keys.map(slotOf)).then(setSlots, () => setFailed(true));
  }
  const loadOnce = useEffectEvent(load);
  useEffect(() => loadOnce(), []);

  return { slots, retry: failed ? load : undefined };
}
