import type { Connector } from "../connector.ts";
import { gitea } from "./gitea.ts";
import { github } from "./github.ts";
import { gitlab } from "./gitlab.ts";
import { paddle } from "./paddle.ts";
import { stripe } from "./stripe.ts";

export const CONNECTORS: Connector[] = [stripe, github, paddle, gitlab, gitea];

export const connectorNamed = (name: string | null | undefined) => CONNECTORS.find((one) => one.name === name);
