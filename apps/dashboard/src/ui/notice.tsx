import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "../api/client.ts";

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "info", action, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon />
      <div>{children}</div>
      {action}
    </div>
  );
}

export function ErrorNotice({ error, action }: { error: Error | null; action?: ReactNode }) {
  if (!error) return null;
  return (
    <Notice tone="bad" action={action}>
      {error.message} {error instanceof ApiError && error.fix}
    </Notice>
  );
}
