import { Activity, Bell, BookOpen, Boxes, Gauge, KeyRound, LifeBuoy, Settings } from "lucide-react";
import { Link, useLocation } from "wouter";
import { useAccounts } from "../access/open-account.tsx";
import { SignOutButton } from "../access/sign-out-button.tsx";
import { chosenAccount } from "../access/stored.ts";
import { useSession } from "../api/queries.ts";
import { BASE_PATH } from "../base-path.ts";
import { Brand } from "./brand.tsx";
import { ThemeButton } from "./theme-button.tsx";

const SECTIONS = [
  { href: "/dashboard", label: "Events", icon: Activity },
  { href: "/dashboard/apps", label: "Apps", icon: Boxes },
  { href: "/dashboard/alerts", label: "Alerts", icon: Bell },
  { href: "/dashboard/drill", label: "Outage drill", icon: LifeBuoy },
  { href: "/dashboard/keys", label: "API keys", icon: KeyRound },
  { href: "/dashboard/usage", label: "Usage", icon: Gauge },
  { href: "/dashboard/settings", label: "Settings", icon: Settings },
];

export function Sidebar() {
  const [path, navigate] = useLocation();
  const { accounts, current } = useAccounts();
  const user = useSession().data?.user;
  const section = SECTIONS.findLast(({ href }) => path.startsWith(href));

  return (
    <header className="sidebar">
      <Brand href="/dashboard" />
      <select
        aria-label="Account"
        value={current?.id}
        onChange={(event) => {
          // The filters, app or event in the address belong to the account being left.
          navigate(section?.href ?? "/dashboard");
          chosenAccount.set(event.target.value);
        }}
      >
        {accounts.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <nav aria-label="Sections">
        {SECTIONS.map(({ href, label, icon: Icon }) => (
          <Link key={href} href={href} aria-current={href === section?.href ? "page" : undefined}>
            <Icon />
            {label}
          </Link>
        ))}
        <a className="reference" href={`${BASE_PATH}/openapi.json`}>
          <BookOpen />
          OpenAPI
        </a>
      </nav>
      <div className="sidebar-footer">
        <span className="truncate muted">{user?.email ?? <Link href="/dashboard/sign-in">Sign in</Link>}</span>
        <ThemeButton />
        {user && <SignOutButton compact />}
      </div>
    </header>
  );
}
