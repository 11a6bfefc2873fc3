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

export type Update = (change: (values: Values) => Partial<Values>) => void;

// Session storage lasts through a reload, and stays apart from the instructor's own progress and drafts.
function recall(key: string): Show {
  try {
    return readShow(JSON.parse(sessionStorage.getItem(key) ?? "null"));
  } catch {
    return NEW_SHOW;
  }
}

function remember(key: string, show: Show) {
  try {
    sessionStorage.setItem(key, JSON.stringify(show));
  } catch {
    // Where storage is refused, a reload recovers from the address and the other window.
  }
}

/** The state of a presentation, kept in step with the address and with every other window that shows it. */
export function useShow(slug: string, length: number): [Values, Update] {
  const [show, setShow] = useState(NEW_SHOW);
  const update = useRef<Update>(undefined);

  useEffect(() => {
    const key = localKey(`present:${slug}`);
    const channel = new BroadcastChannel(key);
    const page = location.pathname;
    // An address with no step is a new class, not a reload.
    let current = location.hash ? recall(key) : NEW_SHOW;

    function adopt(next: Show) {
      current = next;
      setShow(next);
      remember(key, next);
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
