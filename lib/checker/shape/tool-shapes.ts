import {
  anything,
  array,
  boolean,
  integer,
  matching,
  object,
  oneOf,
  openObject,
  required,
  string,
  union,
} from "./shape.ts";

export const cache_control = union({ ephemeral: openObject({ ttl: oneOf("5m", "1h") }) });

const loading = { defer_loading: boolean, allowed_callers: array(string), cache_control };

export const tool = union(
  {
    custom: object({
      name: required(matching(/^[a-zA-Z0-9_-]{1,128}$/)),
      description: string,
      input_schema: required(openObject({ type: required(oneOf("object")), properties: anything, required: anything })),
      strict: boolean,
      input_examples: array(anything),
      eager_input_streaming: boolean,
      ...loading,
    }),
    mcp_toolset: openObject({ mcp_server_name: required(string), name: string, ...loading }),
    wait_20261101: openObject({ name: required(oneOf("wait")), max_wait_seconds: integer(1, 86_400), cache_control }),
  },
  {
    untagged: "custom",
    // Anthropic's own tools have dated types, and new ones arrive often.
    others: { pattern: /_\d{8}$|^tool_search_tool_/, shape: openObject({ name: string, ...loading }) },
  },
);

const disable_parallel_tool_use = boolean;

export const toolChoice = union({
  auto: object({ disable_parallel_tool_use }),
  any: object({ disable_parallel_tool_use }),
  tool: object({ name: required(string), disable_parallel_tool_use }),
  none: object({}),
});

const references = {
  tool_reference: openObject({ name: required(string) }),
  mcp_tool_reference: openObject({ server_name: required(string), name: required(string) }),
  mcp_toolset_reference: openObject({ server_name: required(string) }),
};

export const toolChanges = {
  tool_addition: openObject({
    cache_control,
    tool: required(union({ ...references, tool_definition: openObject({ definition: required(tool) }) })),
  }),
  tool_removal: openObject({ cache_control, tool: required(union(references)) }),
};
