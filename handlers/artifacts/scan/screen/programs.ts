import { isText } from "./source.ts";

/** How programs and packages begin, in hex. */
const MAGIC = [
  "7f454c46", // ELF
  "feedface", // Mach-O, in both sizes and byte orders
  "feedfacf",
  "cefaedfe",
  "cffaedfe",
  "cafebabe", // A universal Mach-O, or a Java class
  "cafebabf",
  "6465780a30", // Android's DEX
  "0061736d", // WebAssembly
  "4c0000000114020000000000c000000000000046", // A Windows shortcut
  "edabeedb", // RPM
];

/** A script is only text, so what makes it run at a double click is its name. */
const RUNNABLE = new Set(
  `exe dll scr pif cpl lnk bat cmd ps1 vbs vbe jse wsf wsh hta reg command
  msi msp msix appx jar apk dmg pkg deb rpm`.split(/\s+/),
);

export function isProgram(head: Buffer): boolean {
  if (isText(head)) return false;
  const start = head.toString("hex", 0, 20);
  return MAGIC.some((magic) => start.startsWith(magic)) || isDosOrWindows(head);
}

/** Two letters prove little, so it also takes a DOS header that adds up, or a pointer to a Windows one. */
function isDosOrWindows(head: Buffer): boolean {
  if (head.length < 4 || head.toString("latin1", 0, 2) !== "MZ") return false;
  if (head.readUInt16LE(2) < 512) return true;
  if (head.length < 64) return false;
  const at = head.readUInt32LE(60);
  return at + 4 > head.length ? at < 2 ** 24 : head.toString("latin1", at, at + 4) === "PE\0\0";
}

/** Windows drops the dots and spaces that end a name. */
export function runnableExtensionOf(name: string): string | undefined {
  const extension = /\.(\w+)[. ]*$/.exec(name)?.[1]?.toLowerCase();
  return extension && RUNNABLE.has(extension) ? extension : undefined;
}
