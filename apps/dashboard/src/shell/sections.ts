import {
  Activity,
  Bell,
  Boxes,
  Gauge,
  KeyRound,
  LifeBuoy,
  type LucideIcon,
  ScrollText,
  Settings,
  Users,
} from "lucide-react";
import type { Rung } from "../access/rights.tsx";

interface Section {
  href: string;
  label: string;
  icon: LucideIcon;
  needs: [rung: Rung, wholeAccount?: boolean];
}

export const SECTIONS: Section[] = [
  { href: "/dashboard", label: "Events", icon: Activity, needs: ["monitor"] },
  { href: "/dashboard/apps", label: "Apps", icon: Boxes, needs: ["monitor"] },
  { href: "/dashboard/alerts", label: "Alerts", icon: Bell, needs: ["monitor", true] },
  { href: "/dashboard/drill", label: "Outage drill", icon: LifeBuoy, needs: ["operate", true] },
  { href: "/dashboard/keys", label: "API keys", icon: KeyRound, needs: ["read"] },
  { href: "/dashboard/members", label: "Members", icon: Users, needs: ["write"] },
  { href: "/dashboard/audit", label: "Audit", icon: ScrollText, needs: ["write"] },
  { href: "/dashboard/usage", label: "Usage", icon: Gauge, needs: ["monitor"] },
  { href: "/dashboard/settings", label: "Settings", icon: Settings, needs: ["monitor"] },
];

export const sectionAt = (path: string) => SECTIONS.findLast(({ href }) => path.startsWith(href));
