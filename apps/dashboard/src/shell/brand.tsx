import { Link } from "wouter";
import logo from "./logo.svg";

export function Brand({ href }: { href: string }) {
  return (
    <Link className="brand" href={href}>
      <img src={logo} alt="" width={24} height={24} />
      anyhook-relay
    </Link>
  );
}
