import { Input } from "../../ui/form.tsx";
import type { Option } from "./option.ts";

export const BROKER_OPTIONS: Option[] = [
  {
    name: "exchange",
    input: (name, saved) => (
      <Input
        name={name}
        label="Exchange"
        defaultValue={saved?.exchange ?? ""}
        hint="Blank sends straight to the queue that the routing key names."
      />
    ),
    read: (text) => text.trim() || null,
    summary: ({ exchange }) => Boolean(exchange) && `exchange ${exchange}`,
  },
  {
    name: "routing_key",
    input: (name, saved) => <Input name={name} label="Routing key" defaultValue={saved?.routing_key ?? ""} />,
    read: (text) => text.trim() || null,
    summary: ({ routing_key: key }) => Boolean(key) && `routing key ${key}`,
  },
];
