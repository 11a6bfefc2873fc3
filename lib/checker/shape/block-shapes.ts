import {
  anything,
  array,
  boolean,
  hidden,
  matching,
  object,
  oneOf,
  openObject,
  required,
  string,
  stringOrArray,
  union,
} from "./shape.ts";
import { cache_control, toolChanges } from "./tool-shapes.ts";

export const textFields = { cache_control, text: required(string), citations: array(anything) };

const source = required(openObject({ type: required(string) }));
const caller = openObject({ type: required(string) });

const plainContent = {
  text: object(textFields),
  image: openObject({ cache_control, source }),
  document: openObject({ cache_control, source }),
  search_result: openObject({
    cache_control,
    source: required(string),
    title: required(string),
    content: required(anything),
  }),
};

const resultContent = union({
  ...plainContent,
  tool_reference: openObject({ cache_control, tool_name: required(string) }),
  browser_state: hidden(openObject({ cache_control })),
});

const serverCall = hidden(
  openObject({ cache_control, id: required(string), name: required(string), input: required(anything) }),
);
const serverResult = hidden(openObject({ cache_control, tool_use_id: required(string), content: anything }));
const unread = hidden(openObject({ cache_control }));

export const block = union({
  ...plainContent,
  tool_use: object({
    cache_control,
    id: required(matching(/^[a-zA-Z0-9_-]+$/)),
    name: required(string),
    input: required(openObject()),
    caller,
    toolset_name: string,
  }),
  tool_result: object({
    cache_control,
    tool_use_id: required(string),
    content: stringOrArray(resultContent),
    is_error: boolean,
    status: oneOf("running", "completed", "failed"),
    toolset_name: string,
  }),
  thinking: openObject({ thinking: required(string), signature: required(string) }),
  redacted_thinking: openObject({ data: required(string) }),
  ...toolChanges,
  compaction: object({
    cache_control,
    content: string,
    signature: string,
    encrypted_content: string,
    tool_changes: array(union(toolChanges)),
  }),
  server_tool_use: serverCall,
  mcp_tool_use: serverCall,
  web_search_tool_result: serverResult,
  web_fetch_tool_result: serverResult,
  code_execution_tool_result: serverResult,
  bash_code_execution_tool_result: serverResult,
  text_editor_code_execution_tool_result: serverResult,
  tool_search_tool_result: serverResult,
  advisor_tool_result: serverResult,
  mcp_tool_result: serverResult,
  container_upload: unread,
  mcp_tool_listing: unread,
  connector_text: unread,
  fallback: unread,
});

export const isKnownBlock = (type: string) => block.union?.variants.has(type) ?? false;
