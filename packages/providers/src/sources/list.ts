import type { Provider } from "../provider.ts";
import { github } from "./github.ts";
import { stripe } from "./stripe.ts";

export const providers: readonly Provider[] = [github, stripe];
