"use client";

import Editor, { loader } from "@monaco-editor/react";

loader.config({ paths: { vs: "/vs" } });

/** The baseline: Monaco as its React wrapper's guide sets it up, from our own origin. */
export default function Page() {
  return <Editor height="80vh" defaultLanguage="json" defaultValue={'[{ "role": "user", "content": "Hello" }]'} />;
}
