export { checkSourceConfig } from "./check-config.ts";
export { credentialHeaders } from "./credential-headers.ts";
export { describeProviders } from "./describe.ts";
export { inspect } from "./inspect.ts";
export { Message, parseExactJson } from "./message.ts";
export { resign } from "./resign.ts";
export type * from "./types.ts";
