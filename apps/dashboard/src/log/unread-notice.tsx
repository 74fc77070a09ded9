import { Link } from "wouter";
import { countOf } from "../ui/format.ts";
import { Notice } from "../ui/notice.tsx";

const LINKED_EVENTS = 3;

export function UnreadNotice({ unread, unreadIds = [] }: { unread?: number; unreadIds?: string[] }) {
  if (!unread) return null;
  return (
    <Notice tone="warn">
      Left out, as the search could not read the body: {countOf(unread, "event")}.{" "}
      {unreadIds.slice(0, LINKED_EVENTS).map((id) => (
        <span key={id}>
          <Link href={`/dashboard/events/${id}`}>Open …{id.slice(-6)}</Link>{" "}
        </span>
      ))}
    </Notice>
  );
}
