import type { Destination } from "@anyhook/sdk/client";

/** The path parameters of a route about one destination. */
export type DestinationParams = { slug: string; id: string };

/** The end of its id tells one pull destination from another, and `anyhook listen` prints the same. */
export const destinationName = ({ id, name, url }: Destination) => name ?? url ?? `Pull destination …${id.slice(-6)}`;
