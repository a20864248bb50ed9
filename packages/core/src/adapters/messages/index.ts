export { readChoice, readThinking } from "./choice.ts";
export { endsOf, isAnthropicUrl, mayDivert } from "./hosts.ts";
export { bodyOf, type Endpoint, readMessagesRequest, recordMessages } from "./request.ts";
export { readMessagesTool } from "./tool.ts";
