import { TriangleAlert } from "lucide-react";
import { useAccounts } from "../access/open-account.tsx";

export function OtherAccountBanner() {
  const { current, linkedId } = useAccounts();
  // A key does not tell which account it opens, so it may well be the linked one.
  if (!linkedId || !current || current.apiKey || current.id === linkedId) return null;
  return (
    <p className="banner tone-warn" role="status">
      <TriangleAlert />
      <span>This link is for an account that is not one of yours. You are looking at {current.name}.</span>
    </p>
  );
}
