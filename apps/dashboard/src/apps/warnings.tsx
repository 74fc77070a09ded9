import { inPlainWords } from "../api/wording.ts";
import { Notice } from "../ui/notice.tsx";

export function Warnings({ warnings }: { warnings: string[] }) {
  return warnings.map((warning) => (
    <Notice key={warning} tone="warn">
      {inPlainWords(warning)}
    </Notice>
  ));
}
