import { Component, type ReactNode } from "react";
import { EntryFrame } from "../entry/entry-frame.tsx";
import { Button } from "../ui/button.tsx";

/** A tab left open across an upgrade of the relay may meet data that it cannot show. */
export class CrashBoundary extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    return (
      <EntryFrame title="Error">
        <h1>This page could not be shown</h1>
        <p className="muted">Your events are not affected. If reloading does not help, the console has the cause.</p>
        <Button tone="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </EntryFrame>
    );
  }
}
