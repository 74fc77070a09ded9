import { Input } from "../../ui/form.tsx";
import type { Option } from "./option.ts";

const numberOrNull = (text: string) => (text ? Number(text) : null);

export const PACE_OPTIONS: Option[] = [
  {
    name: "max_concurrency",
    input: (name, saved) => (
      <Input
        name={name}
        label="Requests at once"
        type="number"
        defaultValue={saved?.max_concurrency ?? ""}
        hint="For a handler with few database connections. Blank for the relay's default."
      />
    ),
    read: numberOrNull,
    summary: ({ max_concurrency }) => max_concurrency !== null && `${max_concurrency} at once`,
  },
  {
    name: "rate_per_s",
    input: (name, saved) => (
      <Input
        name={name}
        label="Requests a second"
        type="number"
        step="any"
        defaultValue={saved?.rate_per_s ?? ""}
        hint="0.5 is one every two seconds. Blank for no limit."
      />
    ),
    read: numberOrNull,
    summary: ({ rate_per_s }) => rate_per_s !== null && `${rate_per_s} a second`,
  },
  {
    name: "order_key",
    input: (name, saved) => (
      <Input
        name={name}
        label="Order key"
        placeholder="data.object.customer"
        defaultValue={saved?.order_key ?? ""}
        hint={
          <>
            Events with the same key go one at a time, in order. A JSON path, <code>header:name</code>, or{" "}
            <code>*</code> for all events.
          </>
        }
      />
    ),
    read: (text) => text.trim() || null,
    summary: ({ order_key }) => order_key !== null && (order_key === "*" ? "all in order" : `ordered by ${order_key}`),
  },
];
