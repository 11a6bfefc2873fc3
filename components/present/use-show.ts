import { useEffect, useMemo, useRef, useState } from "react";
import {
  changed,
  hasNewsFor,
  merged,
  NEW_SHOW,
  readShow,
  type Show,
  stepIn,
  type Values,
  valuesOf,
} from "@/lib/present/show";
import { localKey } from "@/lib/storage/local";
import { keepForTab, readForTab } from "@/lib/storage/tab";

type Update = (change: (values: Values) => Partial<Values>) => void;

/** The state of a presentation, kept in step with the address and with every other window that shows it. */
export function useShow(slug: string, length: number): [Values, Update] {
  const [show, setShow] = useState(NEW_SHOW);
  const update = useRef<Update>(undefined);

  useEffect(() => {
    const name = `present:${slug}`;
    const channel = new BroadcastChannel(localKey(name));
    const page = location.pathname;
    // An address with no step is a new class, not a reload.
    let current = location.hash ? readShow(readForTab(name)) : NEW_SHOW;

    function adopt(next: Show) {
      current = next;
      setShow(next);
      keepForTab(name, next);
      const fragment = `#${next.step.value + 1}`;
      if (location.hash !== fragment) history.replaceState(history.state, "", fragment);
    }
    function publish(changes: Partial<Values>) {
      adopt(changed(current, changes, Date.now()));
      channel.postMessage(current);
    }
    function followAddress() {
      if (location.pathname !== page) return;
      const step = stepIn(location.hash, length);
      const stays = step === undefined || (step === current.step.value && current !== NEW_SHOW);
      publish(stays ? {} : { step, view: "slide" });
    }

    channel.onmessage = ({ data }) => {
      const theirs = readShow(data);
      if (hasNewsFor(current, theirs)) channel.postMessage(current);
      if (hasNewsFor(theirs, current)) adopt(merged(current, theirs));
    };
    update.current = (change) => publish(change(valuesOf(current)));
    followAddress();
    addEventListener("hashchange", followAddress);
    return () => {
      removeEventListener("hashchange", followAddress);
      update.current = undefined;
      channel.close();
    };
  }, [slug, length]);

  return [useMemo(() => valuesOf(show), [show]), (change) => update.current?.(change)];
}
