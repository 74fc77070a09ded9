const ROW_BYTES = 16;

export function hexDump(bytes: Uint8Array): string {
  const rows: string[] = [];
  for (let offset = 0; offset < bytes.length; offset += ROW_BYTES) {
    const row = [...bytes.subarray(offset, offset + ROW_BYTES)];
    const hex = row.map((byte) => byte.toString(16).padStart(2, "0")).join(" ");
    const text = String.fromCharCode(...row).replace(/[^ -~]/g, ".");
    rows.push(`${offset.toString(16).padStart(6, "0")}  ${hex.padEnd(ROW_BYTES * 3)} ${text}`);
  }
  return rows.join("\n");
}
