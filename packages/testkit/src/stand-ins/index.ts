export { GitHubStandIn } from "./github.ts";
export { GitLabStandIn } from "./gitlab.ts";
export { PaddleStandIn } from "./paddle.ts";
export { type Happening, jsonOf, type StandIn } from "./stand-in.ts";
export { StripeStandIn } from "./stripe.ts";
