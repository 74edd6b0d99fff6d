// A link ends in `#try=TASK&edits=TEXT`, and either part may be missing. TASK is a chapter's folder, whose
// number is ignored, or a screen's name. TEXT is a JSON object that maps `flow`, or a chart's name, to that
// file's text. It is compressed with zlib, and written in base64url.
const longestLink = 16000, mostBytes = 200000;

export async function pack(edits) {
  const json = new Blob([JSON.stringify(edits)]);
  const tooLong = new Error("These edits are too long for a link.");
  if (json.size > mostBytes) throw tooLong;
  const bytes = new Uint8Array(await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (packed.length > longestLink) throw tooLong;
  return packed;
}

export async function unpack(packed, machines) {
  const refusal = (cause) => new Error(`This link's edits weren't opened: ${cause}.`);
  if (packed.length > longestLink) throw refusal(`they are past the limit of ${longestLink.toLocaleString("en")} characters`);
  let size = 0, edits;
  const limit = new TransformStream({
    transform: (part, out) => (size += part.length) > mostBytes ? out.error() : out.enqueue(part),
  });
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    edits = Object.entries(await new Response(json).json());
  } catch {
    throw refusal(size > mostBytes ? `they are past the limit of ${mostBytes / 1000} kB` : "the link is damaged or cut short");
  }
  if (!edits.every(([machine, text]) => machines.includes(machine) && typeof text === "string")) {
    throw refusal("they aren't for this game's files");
  }
  return Object.fromEntries(edits);
}
