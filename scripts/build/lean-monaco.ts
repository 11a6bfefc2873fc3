import type { Plugin } from "esbuild";

/** Parts that Monaco's core imports whether they are used or not: the diff editors and the GPU renderer. */
const UNUSED: Record<string, string> = {
  diffEditorWidget: "DiffEditorWidget",
  multiDiffEditorWidget: "MultiDiffEditorWidget",
  viewGpuContext: "ViewGpuContext",
  viewLinesGpu: "ViewLinesGpu",
  rulersGpu: "RulersGpu",
  gpuMark: "GpuMarkOverlay",
};

/** Puts an empty class in the place of each, which leaves less to download and to evaluate. */
export const leanMonaco: Plugin = {
  name: "lean-monaco",
  setup(build) {
    for (const [file, name] of Object.entries(UNUSED)) {
      build.onLoad({ filter: new RegExp(`monaco-editor.*[/\\\\]${file}\\.js$`) }, () => ({
        contents: `export class ${name} {}`,
      }));
    }
  },
};
