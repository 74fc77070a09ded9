import type { Destination } from "@anyhook/sdk/client";
import type { ReactNode } from "react";

/** One field of a destination: the form, the request and the summary all follow it. */
export interface Option {
  /** The field's name in the API, which is how a refusal finds its input. */
  name: keyof Destination;
  input: (name: string, saved?: Destination) => ReactNode;
  /** From the input's text to the API's value. */
  read: (text: string) => unknown;
  /** A few words for the list of destinations, unless the option is at its default. */
  summary: (saved: Destination) => string | false;
}
