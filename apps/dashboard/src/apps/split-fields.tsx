import type { App } from "@anyhook/sdk/client";
import { useState } from "react";
import { Checkbox, Input } from "../ui/form.tsx";

export function SplitFields({ app }: { app: App }) {
  const [isOn, setOn] = useState(app.split !== null);
  return (
    <>
      <Checkbox
        name="split.on"
        label="Split batches into events"
        checked={isOn}
        onChange={({ target }) => setOn(target.checked)}
        hint={
          <>
            Each item of a list is delivered alone, without the provider's signature. Your handler must then check{" "}
            <code>AnyHook-Signature</code>.
          </>
        }
      />
      {isOn && (
        <Input
          name="split"
          label="Path of the list"
          defaultValue={typeof app.split === "string" ? app.split : ""}
          hint={
            <>
              Such as <code>data.events</code>. Blank for the provider's own list, or a body that is an array.
            </>
          }
        />
      )}
    </>
  );
}
