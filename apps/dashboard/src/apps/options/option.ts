import type { Destination } from "@anyhook/sdk/client";
import type { ReactNode } from "react";
import type { Values } from "../../ui/form.tsx";

/** One field of a destination: the form, the request and the summary all follow it. */
export interface Option {
  /** The field's name in the API, which is how a refusal finds its input. */
  name: keyof Destination;
  input: (name: string, saved: Destination | undefined, kind: Destination["kind"]) => ReactNode;
  /** From the input's text to the API's value. An option with several inputs finds them in `values`. */
  read: (text: string, values: Values) => unknown;
  /** A few words for the list of destinations, unless the option is at its default. */
  summary: (saved: Destination) => string | false;
}
